#pragma once

#include "text/tokens.hpp"

namespace make10 {

/// Removes an answer's prose: words that are set apart from the calculations, with the numbers
/// among them, and lists of tiles. A word that is not set apart stays, and so does anything that
/// could change the value, to be refused.
void remove_prose(std::vector<Token>& tokens, const Typed& typed, Choices& choices);

}  // namespace make10
