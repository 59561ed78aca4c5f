#pragma once

#include <array>
#include <string_view>

// What typed characters and words mean. `Typed` replaces each with one sign.
namespace make10 {

/// The signs of what has no character of its own.
enum : char32_t {
  kUnknownWord = 0xE000,
  kUnknownSign,
  kOpeningWord,  // it may start an answer; later, "the first result" could name a value
  kLinkingWord,  // it may stand between a puzzle's parts or an answer's steps
  kPuzzleWord,   // it may stand between a puzzle's parts
  kTargetWord,   // a puzzle's target follows, or a step's result
  kFromWord,     // a puzzle's numbers follow
  kStepWord,     // the number of a step follows
  kFraction,
  kBox,  // LaTeX's opening brace around text, which is no bracket
};

struct Spellings {
  char32_t sign;
  std::string_view text;
};

/// Single characters. The sign 0 is for the invisible: zero-width spaces and joiners, direction
/// marks, the soft hyphen and emoji's modifiers.
constexpr auto kCharacters = std::to_array<Spellings>({
    {0,
     "\u200B\u200C\u200D\u2060\uFEFF\u00AD\u061C\u200E\u200F\u202A\u202C\u202B\u202C\u202D\u202C"
     "\u202E\u202C\u2066\u2069\u2067\u2069\u2068\u2069\uFE0E\uFE0F\u20E3"},
    {' ', "\t\u1680`$"},
    {'\n', "\v\f\r\u0085\u2028\u2029"},
    {'-', "‐‒–—―−⁃⸺⸻➖ー"},
    {'+', "➕"},
    {'*', "×✕✖⨯⨉∗"},
    {'X', "хХ"},  // Cyrillic, as typed for × on a Russian keyboard
    {U'·', "·⋅∙•"},
    {U'・', "・"},
    {'/', "÷∕⁄➗"},
    {':', "∶"},
    {'^', "ˆ↑"},
    {U'√', "√"},
    {U'⁻', "⁻"},
    {'=', "🟰"},
    {U'→', "→⇒⟶⟹➔➜➡⇨"},
    {'(', "[{⟨〈《「『【〔〖⟦"},
    {')', "]}⟩〉》」』】〕〗⟧"},
    {';', "、،؛।፣፤၊՝\"“”„«»∴✓✔✅🎉👍♠♥♦♣♤♡♢♧"},
    {'\'', "‘’٬"},
    {'.', "٫点"},
    {'?', "؟。"},
    {kPuzzleWord, "#"},
});

/// From 0 to 9: the superscripts, then one script after another, and a second Chinese 0.
constexpr std::string_view kOtherDigits =
    "⁰¹²³⁴⁵⁶⁷⁸⁹〇一二三四五六七八九⓪①②③④⑤⑥⑦⑧⑨"
    "٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹०१२३४५६७८९০১২৩৪৫৬৭৮৯๐๑๒๓๔๕๖๗๘๙零";

/// Words and signs of several characters, parted by |. The longest match wins, whatever its case.
/// Any other word is refused, so add only words that cannot change a value, even side by side.
constexpr auto kWords = std::to_array<Spellings>({
    {'+', "PLUS|たす|足す|プラス|加|加上"},
    {'-', "MINUS|ひく|引く|マイナス|减|减去|減|負|负"},
    {'*',
     "TIMES|TIMES BY|MULTIPLY BY|MULTIPLIED BY|\\TIMES|\\CDOT|\\*|"
     "かける|掛ける|乘|乘以|乘上"},
    {'/', "DIVIDE BY|DIVIDED BY|\\DIV|わる|割る|除以"},
    {U'⁑', "**"},
    {U'√', "\\SQRT|ルート"},
    {'=',
     "==|&=|IS|IS EQUAL TO|EQUAL|EQUALS|MAKES|GIVES|は|イコール|を|を作る|を作れる|を作って|"
     "を作れますか|を作ろう|是|就是|为|等于|等於|得|得到"},
    {U'→', "->|-->|–>|—>|−>|ー>|=>|==>|\\TO|\\RIGHTARROW"},
    {'&', "AND|と|和"},
    {kTargetWord,
     "MAKE|GET|TO|TO MAKE|TO GET|TARGET|TARGET NUMBER|GOAL|目標|ターゲット|で|から|使って|"
     "目标|目标数|算|算出|凑|凑出|凑成"},
    {kFromWord, "FROM|OUT OF|WITH|USING|用"},
    {kStepWord, "STEP|ステップ|手順|第|步骤"},
    {kOpeningWord, "FIRST|まず|首先"},
    {kLinkingWord,
     "ANSWER|ANS|ANS.|SOLUTION|RESULT|STEPS|THE|MY|THEN|NEXT|FINALLY|SO|THEREFORE|"
     "答え|答|解答|正解|式|次に|そして|それから|最後に|よって|だから|なので|です|になる|になります|"
     "答案|解|解法|结果|先|然后|再|接着|最后|因为|所以|步"},
    {kPuzzleWord,
     "CAN|CAN I|DOES|YOU|WE|HOW|HOW TO|SOLVE|PLEASE|ARE|NUMBER|NUMBERS|NO|NO.|DIGITS|CARDS|TILES|"
     "TRAIN|CARRIAGE|CAR|COACH|CLASS|TICKET|クハ|モハ|クモハ|サハ|サロ|キハ|デハ|車両|車番|号車|"
     "切符|番号|数字|の数字|作る|作れる|にする|ください|"
     "你|能|能不能|可以|怎么|如何|请|吗|车厢|车厢号|车号|车票|号码"},
    {kUnknownSign, R"(\SQRT[)"},  // its bracket holds the degree of another root
    {kFraction, R"(\FRAC|\DFRAC|\TFRAC)"},
    {'(', R"(\{)"},
    {')', R"(\})"},
    {kBox, R"(\BOXED{|\TEXT{|\TEXTBF{|\MATHRM{|\MATHBF{)"},
    {'\n',
     R"(\\|\BEGIN{ALIGN}|\END{ALIGN}|\BEGIN{ALIGN*}|\END{ALIGN*}|\BEGIN{ALIGNED}|\END{ALIGNED})"},
    {' ',
     R"(\LEFT|\RIGHT|\BIG|\BIGL|\BIGR|\BIGG|\(|\)|\[|\]|\,|\;|\!|\ |\QUAD|\QQUAD|\DISPLAYSTYLE)"},
});

}  // namespace make10
