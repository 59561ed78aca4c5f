#pragma once

#include <vector>

#include "text/vocabulary.hpp"

namespace make10 {

/// The most characters in a typed puzzle or answer.
constexpr std::size_t kLongestText = 500;

using Signs = std::u32string_view;
constexpr Signs kDigits = U"0123456789";
constexpr Signs kRaisedDigits = U"⁰¹²³⁴⁵⁶⁷⁸⁹";

/// A range of places in a `Typed` text.
struct Span {
  std::size_t start = 0;
  std::size_t end = 0;

  [[nodiscard]] std::size_t size() const { return end - start; }
};

/// Typed text as the signs of vocabulary.hpp: "[8 − 3] times 2" becomes "(8 - 3) * 2". A run of
/// letters that is not wholly in the vocabulary is one `kUnknownWord`. It expects UTF-8 in
/// Unicode's compatibility form (NFKC), with superscripts and circled digits left alone.
class Typed {
 public:
  explicit Typed(std::string_view text);

  [[nodiscard]] std::size_t size() const { return signs_.size(); }
  /// The sign at a place, or 0 outside the text.
  [[nodiscard]] char32_t operator[](std::size_t at) const { return at < size() ? signs_[at] : 0; }
  [[nodiscard]] Signs signs() const { return {signs_.data(), size()}; }
  [[nodiscard]] Signs signs(Span span) const { return signs().substr(span.start, span.size()); }
  [[nodiscard]] std::string_view original(Span span) const;
  [[nodiscard]] std::string_view original(std::size_t at) const { return original({at, at + 1}); }
  /// Whether the sign at a place was typed as a word, such as "minus".
  [[nodiscard]] bool is_word(std::size_t at) const;

  /// The first place from `start` that holds none of `set`, or else the end.
  [[nodiscard]] std::size_t skip(std::size_t start, Signs set) const;
  /// The first place from `start` that holds one of `set`, or else the end.
  [[nodiscard]] std::size_t seek(std::size_t start, Signs set) const;
  /// The end of the longest of some `spellings`, parted by |, at `start`; or else `start`.
  [[nodiscard]] std::size_t match(std::size_t start, Signs spellings) const;
  [[nodiscard]] bool only(Span span, Signs set) const { return skip(span.start, set) >= span.end; }
  [[nodiscard]] bool any(Span span, Signs set) const { return seek(span.start, set) < span.end; }

 private:
  std::string_view text_;
  std::vector<char32_t> signs_;
  std::vector<int> offsets_;  // of each place in `text_`, and of the end
};

inline bool is_one_of(char32_t sign, Signs set) { return set.find(sign) != Signs::npos; }
constexpr bool is_figure(char32_t sign) { return sign >= '0' && sign <= '9'; }

/// The number that the digits among some signs make.
double value_of(Signs signs);
/// Counts characters, not bytes.
bool is_too_long(std::string_view text);

}  // namespace make10
