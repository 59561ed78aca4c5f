#pragma once

#include "ideas/form.hpp"

namespace make10 {

/// Equal for expressions of one value that give the same idea wherever they are put. It tells
/// apart more than the form does, because a chain may go on, and more of it may then cancel.
struct Role {
  // The keys of the forms of its links, added up so that their order does not count.
  Hash with = 0;
  Hash against = 0;  // subtracted, or below the line
  Ops chain{};       // none where it is a single link

  [[nodiscard]] Hash key() const { return with + kSpread * against + chain.bits(); }
  [[nodiscard]] Role turned() const { return {against, with, chain}; }
  Role operator+(const Role& other) const {
    return {with + other.with, against + other.against, chain};
  }
};

}  // namespace make10
