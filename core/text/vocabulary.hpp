#pragma once

#include <array>
#include <string_view>

// What typed characters and words mean. `Typed` replaces each with one sign.
namespace make10 {

/// The signs of what has no character of its own. Those up to `kLink` can be prose.
enum : char32_t {
  kLetters = 0xE000,  // words in an alphabet, which are prose only if set apart
  kProse,             // Japanese, Chinese or Korean, or a phrase with its number: "Step 2"
  kTargetWord,        // a puzzle's target follows
  kFromWord,          // a puzzle's numbers follow
  kLink,
  kValueWord,   // it could change a value, so it is never skipped
  kNumberWord,  // refused in a calculation, but skipped in prose
  kFraction,
  kBox,
  kUnknownSign,
};
constexpr bool is_prose(char32_t sign) { return sign >= kLetters && sign <= kLink; }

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
    {U'→', ">→⇒⟶⟹➔➜➡⇨"},
    {'(', "[{⟨〈《「『【〔〖⟦"},
    {')', "]}⟩〉》」』】〕〗⟧"},
    {';', "、،؛|।፣፤၊՝\"“”„«»〜~※∴∵←⭐⭕¡¿°"},
    {'\'', "‘’٬"},
    {'.', "。٫"},
    {'?', "؟"},
    {kLetters, "_○◯"},
    {kProse, "#"},
    {kNumberWord, "🔟💯"},
});

/// From 0 to 9: the superscripts, then one script after another, and a second Chinese 0.
constexpr std::string_view kOtherDigits =
    "⁰¹²³⁴⁵⁶⁷⁸⁹〇一二三四五六七八九⓪①②③④⑤⑥⑦⑧⑨"
    "٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹०१२३४५६७८९০১২৩৪৫৬৭৮৯๐๑๒๓๔๕๖๗๘๙零";

/// Words and signs of several characters, parted by |. The longest match wins, whatever its case.
/// # stands for one or two digits, and ~ for any further letters.
constexpr auto kWords = std::to_array<Spellings>({
    {'+', "PLUS|たす|足す|プラス|加|加上"},
    {'-', "MINUS|ひく|引く|マイナス|减|减去|減|負|负"},
    {'*', "TIMES|TIMES~ BY|MULTIPL~ BY|\\TIMES|\\CDOT|\\*|かける|掛ける|乘|乘以|乘上"},
    {'/', "DIVID~ BY|\\DIV|わる|割る|除以"},
    {U'⁑', "**"},
    {U'√', "\\SQRT|ルート"},
    {'=',
     "IS|IS EQUAL TO|MAKES|GIVES|GIVES ME|GIVES US|GIVES YOU|EQUALS|は|を|イコール|"
     "是|就是|结果是|为|等于|等於|得|得到"},
    {U'→', "->|-->|–>|—>|−>|ー>|=>|==>|\\TO|\\RIGHTARROW"},
    {'(', "\\{"},
    {')', "\\}"},
    {'&', "AND|と|和"},
    {';', "\\\\|//|<-|:)|:-)|;)|\\CHECKMARK"},
    {' ', R"(\LEFT|\RIGHT|\BIG~|\(|\)|\[|\]|\,|\;|\ |\QUAD|\TEXT~|\MATH~|\DISPLAY~|\BEGIN|\END)"},
    {kFraction, "\\FRAC|\\DFRAC|\\TFRAC"},
    {kBox, "\\BOXED{"},
    {kTargetWord, "TARGET|GOAL|MAKE|TO|目標|ターゲット|で|から|使って|目标|算|算出|凑|凑出|凑成"},
    {kFromWord, "FROM|OUT OF|WITH|USING|用"},
    {kLink, "HTTP://|HTTPS://"},
    {kValueWord,
     "ADD|ADDED|ADDING|SUBTRACT~|DEDUCT~|MULTIPL~|DIV|DIVID~|SHARED BY|SPLIT IN~|LESS|TAKE|KNOCK~|"
     "TAKEAWAY|REMOVE|ANOTHER #|OVER #|# MORE|MORE THAN|INCREAS~|DECREAS~|REDUC~|LOTS OF|ITSELF|"
     "TWICE|THRICE|DOUBL~|TRIPL~|TREBL~|QUADRUPL~|HALF|HALV~|THIRD OF|THIRDS|QUARTER~|FOURTH OF|"
     "FIFTH~|SIXTH~|EIGHTH~|TENTH~|PERCENT|PER CENT|POINT #|SQUAR~|CUBE~|POWER|RAISED|TO THE|ROOT~|"
     "\\SQRT[|FACTORIAL|NEGAT~|OPPOSITE|RECIPROCAL|INVER~|REVERSE~|BACKWARDS|ROUNDED|FLOOR|CEIL~|"
     "ABS|MOD|MODULO|REMAINDER|LOG|LN|EXP|SIN|COS|TAN|OVER TWO|OVER THREE|OVER FOUR|OVER FIVE|"
     "OVER ##|の積|の差|の商|の和|的差|的商|的和|"
     "足し|たして|引い|ひいて|引き|掛け|かけて|割|わって|乗|倍|半|分の|より#|階乗|逆数|絶対値|余り|"
     "反転|パーセント|捨五入|切り捨|切り上|除|多#|多一|少#|少一|去掉|翻|平方|立方|次方|开方|根|"
     "阶乘|的积|分之|倒数|相反数|取反|绝对值|余数|取整"},
    {kNumberWord,
     "ZERO|ONE|TWO|THREE|FOUR|FIVE|SIX|SEVEN|EIGHT|NINE|TEN|ELEVEN|TWELVE|TWENTY|THIRTY|FORTY|"
     "FIFTY|HUNDRED|THOUSAND|MILLION|DOZEN|ACE|JACK|QUEEN|KING|十|百|千|万|億|亿|两"},
    // These hold a number or an entry from above, but are no arithmetic.
    {kProse,
     "STEP #|STEP # - |STEP#|ROUND #|IN #:#|TIMES TABLE~|Q.E.D|- # AWAY|- ONE AWAY|- # OFF|- # OUT|"
     "- # SHORT|- # POINT~|- # SECOND~|#回|#度|#つ|#个|第#|第一|第二|第三|一下|一个|一算|一回|一度|"
     "四つ|四个|です|計算|四則演算|足し算|引き算|掛け算|割り算|加減乗除|割と|終わる|自分|部分|计算|"
     "四则运算|加法|减法|乘法|除法|加减乘除|加油|参加|除此|半天|用时|用了|一共|一起|一遍|一次"},
});

}  // namespace make10
