#include "text/typed.hpp"

#include <algorithm>
#include <ranges>

namespace make10 {
namespace {

bool starts_character(char byte) { return (byte & 0xC0) != 0x80; }

std::size_t length(std::string_view text) { return std::ranges::count_if(text, starts_character); }

std::string_view first_character(std::string_view text) {
  return {text.begin(), std::find_if(text.begin() + 1, text.end(), starts_character)};
}

char capital(char byte) { return byte >= 'a' && byte <= 'z' ? byte - 'a' + 'A' : byte; }

/// UTF-8 sorts as its code points do, so a script is a range of strings.
char32_t sign_of(std::string_view character) {
  constexpr std::string_view kSuperscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹";
  const auto is_in = [&](std::string_view text) { return text.find(character) < text.size(); };
  const auto place_in = [&](auto text) { return length(text.substr(0, text.find(character))); };
  const auto within = [&](auto from, auto to) { return character >= from && character <= to; };
  for (const auto& [sign, characters] : kCharacters) {
    if (is_in(characters)) return sign;
  }
  if (character.size() == 1) return capital(character[0]);
  if (is_in(kOtherDigits)) return '0' + place_in(kOtherDigits) % 10;
  if (is_in(kSuperscripts)) return kRaisedDigits[place_in(kSuperscripts)];
  if (within("À", "\u1FFF") || within("가", "힣")) return kLetter;
  if (within("■", "➿") || within("🀀", "\U0001FAFF")) return ';';  // pictures
  return within("々", "鿿") ? kCjk : kUnknownSign;
}

/// How many bytes at the start of `text` spell a word of `kWords`, or 0.
std::size_t spelt(std::string_view text, std::string_view word) {
  const auto byte = [&](std::size_t at) { return at < text.size() ? capital(text[at]) : '\0'; };
  std::size_t at = 0;
  for (const char wanted : word) {
    const std::size_t from = at;
    while (wanted == '~' ? is_letter(byte(at)) : wanted == '#' && is_figure(byte(at))) ++at;
    if (wanted == '#' ? at == from || at > from + 2 : wanted != '~' && wanted != byte(at++)) {
      return 0;
    }
  }
  return is_letter(byte(at - 1)) && is_letter(byte(at)) ? 0 : at;
}

/// The longest word that `text` starts with, or else `found`.
Spellings first_word(std::string_view text, Spellings found) {
  for (const auto& [sign, words] : kWords) {
    for (const auto word : std::views::split(words, '|')) {
      const std::size_t size = spelt(text, {word.begin(), word.end()});
      if (size >= found.text.size()) found = {sign, text.substr(0, size)};
    }
  }
  if (found.sign == kLink) found.text = text.substr(0, text.find_first_of(" \n"));
  return found;
}

}  // namespace

Typed::Typed(std::string_view text) : text_(text) {
  for (std::string_view rest = text; !rest.empty();) {
    const char32_t previous = (*this)[size() - 1];
    Spellings next{sign_of(first_character(rest)), first_character(rest)};
    if (next.text == "ー" && previous == kCjk) next.sign = kCjk;  // a long vowel, not a dash
    const bool may_start_word = is_letter(next.sign)
                                    ? !is_letter(previous)
                                    : is_one_of(next.sign, U"\\-=:;") || next.text >= "々";
    if (may_start_word) next = first_word(rest, next);
    if (next.sign != 0) {
      signs_.push_back(next.sign);
      offsets_.push_back(static_cast<int>(text.size() - rest.size()));
    }
    rest.remove_prefix(next.text.size());
  }
  offsets_.push_back(static_cast<int>(text.size()));
  // "a hard" and "I think" count as one word, so that they hold no ace and no mistyped 1.
  for (std::size_t at = 0; at < size(); ++at) {
    const bool before_word = (*this)[at + 1] == ' ' && has_only({at + 2, at + 4}, kLetters);
    if (before_word && (original(at) == "a" || signs_[at] == 'I')) signs_[at + 1] = kLetter;
  }
}

std::string_view Typed::original(Span span) const {
  return {text_.begin() + offsets_[span.start], text_.begin() + offsets_[span.end]};
}

bool Typed::is_word(std::size_t at) const {
  const char32_t first = sign_of(first_character(original(at)));
  return first != signs_[at] && (is_letter(first) || first == kCjk);
}

std::size_t Typed::skip(std::size_t start, Signs of) const {
  return std::min(signs().find_first_not_of(of, start), size());
}

std::size_t Typed::seek(std::size_t start, Signs of) const {
  return std::min(signs().find_first_of(of, start), size());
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
