#include "text/typed.hpp"

#include <algorithm>
#include <ranges>

namespace make10 {
namespace {

/// Cards and an operator, as in QxK.
constexpr Signs kSignLetters = U"AJQKX";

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
  if (within("À", "\u1FFF") || within("々", "힣")) return kUnknownWord;
  if (character.size() > 1) return kUnknownSign;
  const char ascii = capital(character[0]);
  const bool letter = (is_letter(ascii) && !is_one_of(ascii, kSignLetters)) || ascii == '\\';
  return letter ? char32_t{kUnknownWord} : ascii;
}

/// The end of the run of letters at `at`, or else `at`. A run ends where the script changes, as in
/// 1655Tで, and takes in ー, which is a long vowel as well as a minus sign.
std::size_t letters_end(std::string_view text, std::size_t at) {
  for (const bool east_asian = text.substr(at) >= "々"; at < text.size();) {
    const std::string_view next = first_character(text.substr(at));
    const bool letter = is_letter(next[0]) || sign_of(next) == kUnknownWord || next == "ー";
    if (!letter || (next >= "々") != east_asian) break;
    at += next.size();
  }
  return at;
}

/// The word or the character at a place.
Spellings sign_at(std::string_view text, std::size_t at) {
  const auto spells = [&](std::string_view entry) {
    return std::ranges::equal(text.substr(at, entry.size()), entry, {}, capital);
  };
  // Unlike other words, this may touch a letter: 3xsqrtsqrt16.
  if (spells("SQRT")) return {U'√', text.substr(at, 4)};
  const auto in_word = [&](std::size_t place) {
    return place > 0 && place < text.size() && is_letter(text[place - 1]) && is_letter(text[place]);
  };
  const std::string_view character = first_character(text.substr(at));
  Spellings found{sign_of(character), character};
  if (in_word(at) || is_figure(text[at]) || text[at] == ' ') return found;
  for (const auto& [sign, entries] : kWords) {
    for (const auto each : std::views::split(entries, '|')) {
      const std::string_view entry(each.begin(), each.end());
      if (entry.size() >= found.text.size() && spells(entry) && !in_word(at + entry.size())) {
        found = {sign, text.substr(at, entry.size())};
      }
    }
  }
  return found;
}

}  // namespace

Typed::Typed(std::string_view text) : text_(text) {
  std::vector<char32_t> brackets;  // a box's opening brace is a space, and so is its closing one
  std::size_t word_start = 0;      // in the signs
  for (std::size_t at = 0, word_end = 0; at < text.size();) {
    if (at >= word_end) {
      word_start = size();
      word_end = letters_end(text, at);
    }
    auto [sign, spelling] = sign_at(text, at);
    if (sign == '(' || sign == kBox) brackets.push_back(sign);
    if (sign == ')' && !brackets.empty()) {
      if (brackets.back() == kBox) sign = kBox;
      brackets.pop_back();
    }
    if (sign != 0) {
      signs_.push_back(sign == kBox ? ' ' : sign);
      offsets_.push_back(static_cast<int>(at));
    }
    at += spelling.size();
    if (sign != kUnknownWord) continue;
    signs_.resize(word_start + 1);
    offsets_.resize(word_start + 1);
    signs_.back() = kUnknownWord;
    at = word_end;
  }
  offsets_.push_back(static_cast<int>(text.size()));
}

std::string_view Typed::original(Span span) const {
  return {text_.begin() + offsets_[span.start], text_.begin() + offsets_[span.end]};
}

bool Typed::is_word(std::size_t at) const {
  const std::string_view text = original(at);
  if (is_letter(text[0])) return text.size() > 1 && is_letter(text[1]);
  return text[0] != '\\' && sign_of(first_character(text)) == kUnknownWord;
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
