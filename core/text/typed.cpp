#include "text/typed.hpp"

#include <algorithm>
#include <ranges>

namespace make10 {
namespace {

/// Cards and operators, as in QxK, unless they touch another letter.
constexpr Signs kLoneLetters = U"AJQKX@";

bool starts_character(char byte) { return (byte & 0xC0) != 0x80; }
char capital(char byte) { return byte >= 'a' && byte <= 'z' ? byte - 'a' + 'A' : byte; }
bool is_letter(char byte) { return capital(byte) >= 'A' && capital(byte) <= 'Z'; }
std::size_t length(std::string_view text) { return std::ranges::count_if(text, starts_character); }

std::string_view first_character(std::string_view text) {
  return {text.begin(), std::find_if(text.begin() + 1, text.end(), starts_character)};
}

/// UTF-8 sorts as its code points do, so a script is a range of strings.
char32_t sign_of(std::string_view character) {
  const auto within = [&](auto from, auto to) { return character >= from && character <= to; };
  for (const auto& [sign, characters] : kCharacters) {
    if (characters.find(character) != std::string_view::npos) return sign;
  }
  if (const std::size_t at = kOtherDigits.find(character); at != std::string_view::npos) {
    const std::size_t place = length(kOtherDigits.substr(0, at));
    return place < 10 ? kRaisedDigits[place] : '0' + place % 10;
  }
  if (within("À", "\u1FFF")) return kLetters;
  if (within("々", "힣")) return kProse;
  if (within("■", "➿") || within("🀀", "\U0001FAFF")) return ';';  // pictures
  if (character.size() > 1) return kUnknownSign;
  const char ascii = capital(character[0]);
  return is_letter(ascii) && !is_one_of(ascii, kLoneLetters) ? char32_t{kLetters} : ascii;
}

/// How many bytes at the start of `text` spell an entry of `kWords`, or 0.
std::size_t spelt(std::string_view text, std::string_view entry) {
  const auto byte = [&](std::size_t at) { return at < text.size() ? capital(text[at]) : '\0'; };
  std::size_t at = 0;
  for (const char wanted : entry) {
    if (wanted == '~') {
      while (is_letter(byte(at))) ++at;
      continue;
    }
    if (wanted == '#' ? !is_figure(byte(at)) : wanted != byte(at)) return 0;
    at += wanted == '#' && is_figure(byte(at + 1)) ? 2 : 1;
  }
  const auto goes_on = [&](auto is_kind) { return is_kind(byte(at - 1)) && is_kind(byte(at)); };
  return goes_on(is_letter) || goes_on(is_figure) ? 0 : at;
}

/// The word or the character that `text` starts with.
Spellings first_sign(std::string_view text, char32_t previous) {
  const std::string_view character = first_character(text);
  Spellings found{sign_of(character), character};
  // In Japanese, ー is a long vowel. Before ordinary digits, a circled one numbers an item.
  const std::size_t next = text.find_first_not_of(' ', character.size());
  const bool item = character >= "①" && character <= "⑨" && next < text.size() &&
                    is_one_of(text[next], U"0123456789(");
  if (item || (character == "ー" && previous == kProse)) return {kProse, character};
  const bool in_word = previous == kLetters && is_letter(text[0]);
  if (in_word || (is_figure(previous) && is_figure(text[0])) || text[0] == ' ') return found;
  // Unlike a word, this may run on into another: sqrtsqrt16.
  if (spelt(text.substr(0, 4), "SQRT") > 0) return {U'√', text.substr(0, 4)};
  for (const auto& [sign, entries] : kWords) {
    for (const auto entry : std::views::split(entries, '|')) {
      const std::size_t size = spelt(text, {entry.begin(), entry.end()});
      if (size >= found.text.size()) found = {sign, text.substr(0, size)};
    }
  }
  if (found.sign == kLink) found.text = text.substr(0, text.find_first_of(" \n"));
  return found;
}

}  // namespace

Typed::Typed(std::string_view text) : text_(text) {
  std::vector<char32_t> brackets;  // LaTeX's \boxed{ is a space, and so is its }
  for (std::size_t at = 0; at < text.size();) {
    auto [sign, spelling] = first_sign(text.substr(at), (*this)[size() - 1]);
    if (sign == '(' || sign == kBox) brackets.push_back(sign);
    if (sign == ')' && !brackets.empty()) {
      if (brackets.back() == kBox) sign = kBox;
      brackets.pop_back();
    }
    if (sign != 0) add(sign == kBox ? ' ' : sign, at);
    at += spelling.size();
  }
  offsets_.push_back(static_cast<int>(text.size()));
}

/// Letters become one sign with the words before them, and with the "a" of "a hard one".
void Typed::add(char32_t sign, std::size_t offset) {
  if (signs().ends_with(kLetters) && is_one_of(sign, kLoneLetters)) return;
  signs_.push_back(sign);
  offsets_.push_back(static_cast<int>(offset));
  if (sign != kLetters) return;
  std::size_t start = size() - 1;
  while (is_one_of((*this)[start - 1], kLoneLetters) || (*this)[start - 1] == kLetters) --start;
  const bool after_word =
      start > 1 && (signs_[start - 2] == kLetters || original(start - 2) == "a");
  if (after_word && signs_[start - 1] == ' ') start -= 2;
  signs_[start] = kLetters;
  signs_.resize(start + 1);
  offsets_.resize(start + 1);
}

std::string_view Typed::original(Span span) const {
  return {text_.begin() + offsets_[span.start], text_.begin() + offsets_[span.end]};
}

bool Typed::is_word(std::size_t at) const {
  const std::string_view text = original(at);
  return (is_letter(text[0]) && text.size() > 1) || sign_of(first_character(text)) == kProse;
}

bool Typed::starts_with_digit(std::size_t at) const {
  return is_figure(sign_of(first_character(original(at))));
}

std::size_t Typed::skip(std::size_t start, Signs set) const {
  return std::min(signs().find_first_not_of(set, start), size());
}

std::size_t Typed::seek(std::size_t start, Signs set) const {
  return std::min(signs().find_first_of(set, start), size());
}

std::size_t Typed::match(std::size_t start, Signs spellings) const {
  const Signs rest = signs().substr(std::min(start, size()));
  std::size_t longest = 0;
  for (const auto each : std::views::split(spellings, U'|')) {
    if (rest.starts_with({each.begin(), each.end()})) longest = std::max(longest, each.size());
  }
  return start + longest;
}

double value_of(Signs signs) {
  double value = 0;
  for (const char32_t sign : signs) value = is_figure(sign) ? 10 * value + (sign - '0') : value;
  return value;
}

bool is_too_long(std::string_view text) { return length(text) > kLongestText; }

}  // namespace make10
