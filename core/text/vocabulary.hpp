#pragma once

#include <array>
#include <string_view>

// What typed characters and words mean. `Typed` replaces each with one sign.
namespace make10 {

using Signs = std::u32string_view;

constexpr char32_t kLetter = U'É';       // a letter of any other alphabet
constexpr char32_t kCjk = U'文';         // Japanese or Chinese
constexpr char32_t kLabel = U'§';        // a word with a number of its own, as in "Step 2"
constexpr char32_t kUnitWord = U'°';     // it follows a number that is prose, as in "1 away"
constexpr char32_t kTargetWord = U'⌖';   // a puzzle's target follows
constexpr char32_t kFromWord = U'∈';     // a puzzle's numbers follow
constexpr char32_t kLink = U'⌁';         // a web address
constexpr char32_t kValueWord = U'⚠';    // it could change a value, so it is never skipped
constexpr char32_t kNumberWord = U'№';   // refused in a calculation, but skipped in prose
constexpr char32_t kFraction = U'⅟';     // LaTeX's \frac
constexpr char32_t kBox = U'□';          // LaTeX's \boxed{
constexpr char32_t kUnknownSign = U'¿';  // any other character beyond ASCII

constexpr Signs kDigits = U"0123456789";
constexpr Signs kRaisedDigits = U"⁰¹²³⁴⁵⁶⁷⁸⁹";
constexpr Signs kLetters = U"ABCDEFGHIJKLMNOPQRSTUVWXYZ@_É";
/// The signs that are prose wherever they stand. Words of letters must be set apart.
constexpr Signs kProse = U"文§°⌖∈⌁";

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
    {' ', "\t\u1680"},
    {'\n', "\v\f\r\u0085\u2028\u2029"},
    {'-', "‐‒–—―−⁃⸺⸻➖ー"},
    {'+', "➕"},
    {'*', "×✕✖⨯⨉∗"},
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
    {';', "、،؛|&#।፣፤၊՝\"“”„«»〜~※∴∵←⭐⭕"},
    {'\'', "‘’٬"},
    {'.', "。٫"},
    {'?', "؟"},
    {'X', "хХ"},  // Cyrillic, as typed for × on a Russian keyboard
    {'O', "оОοΟ○◯"},
    {'I', "l"},  // each may be a mistyped 1
    {kValueWord, "½⅓⅔¼¾"},
    {kNumberWord, "🔟💯"},
});

/// The digits from 0 to 9 in one script after another, and a second Chinese 0.
constexpr std::string_view kOtherDigits =
    "〇一二三四五六七八九⓪①②③④⑤⑥⑦⑧⑨٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹०१२३४५६७८९০১২৩৪৫৬৭৮৯๐๑๒๓๔๕๖๗๘๙零";

/// Words and signs of several characters, parted by |. The longest match wins, whatever its case.
/// # stands for one or two digits, and ~ for any further letters.
constexpr auto kWords = std::to_array<Spellings>({
    {'+', "PLUS|たす|足す|プラス|加|加上"},
    {'-', "MINUS|ひく|引く|マイナス|减|减去|減|負|负"},
    {'*', "TIMES|MULTIPLIED BY|MULTIPLY BY|\\TIMES|\\CDOT|かける|掛ける|乘|乘以|乘上"},
    {'/', "DIVIDED BY|DIVIDE BY|\\DIV|わる|割る|除以"},
    {U'√', "\\SQRT|ルート"},
    {'=', "IS|MAKES|GIVES|EQUALS|は|イコール|是|为|等于|等於|得|得到"},
    {U'→', "->|-->|–>|—>|−>|ー>|=>|==>|\\TO|\\RIGHTARROW"},
    {',', "AND|と|和"},
    {';', "\\\\|:)|:-)|;)"},
    {' ', R"(\LEFT|\RIGHT|\LEFT\|\RIGHT\|\(|\)|\[|\]|\,|\;|\ |\QUAD|\TEXT|\DISPLAYSTYLE)"},
    {kFraction, "\\FRAC|\\DFRAC|\\TFRAC"},
    {kBox, "\\BOXED{"},
    {kLabel,
     "STEP #|STEP#|ROUND #|GAME #|PUZZLE #|IN "
     "#:#|第#|第一|第二|第三|の#つの|の四つの|这#个|这四个"},
    {kUnitWord, "AWAY|OFF|OUT|SHORT|POINT~|SECOND~"},
    {kTargetWord, "TARGET|GOAL|MAKE|TO|目標|ターゲット|で|から|を使って|目标|算|算出|凑|凑出|凑成"},
    {kFromWord, "FROM|OUT OF|WITH|USING|を|用"},
    {kLink, "HTTP://|HTTPS://"},
    {kValueWord,
     "ADD|ADDED|ADDING|SUBTRACT~|MULTIPL~|DIVID~|LESS|TAKE|TAKEAWAY|OVER #|OVER TWO|ITSELF|"
     "MORE THAN|INCREAS~|DECREAS~|REDUC~|LOTS OF|TWICE|THRICE|DOUBL~|TRIPL~|TREBL~|QUADRUPL~|HALF|"
     "HALV~|THIRD OF|THIRDS|QUARTER~|FOURTH OF|FIFTH~|SIXTH~|EIGHTH~|TENTH~|PERCENT|PER CENT|"
     "POINT #|SQUAR~|CUBE~|POWER|TO THE|ROOT~|\\SQRT[|FACTORIAL|NEGAT~|OPPOSITE|RECIPROCAL|"
     "INVER~|REVERSE~|BACKWARDS|ROUNDED|FLOOR|CEIL~|ABS|MOD|MODULO|REMAINDER|LOG|LN|EXP|SIN|COS|"
     "TAN|足し|たして|引い|ひいて|引き|掛け|かけて|割|わって|乗|倍|半|分の|より#|階乗|逆数|"
     "絶対値|余り|反転|パーセント|捨五入|切り捨|切り上|除|多#|多一|少#|少一|去掉|翻|平方|立方|"
     "次方|开方|根|阶乘|分之|倒数|相反数|取反|绝对值|余数|取整"},
    {kNumberWord,
     "ZERO|ONE|TWO|THREE|FOUR|FIVE|SIX|SEVEN|EIGHT|NINE|TEN|ELEVEN|TWELVE|TWENTY|THIRTY|FORTY|"
     "FIFTY|HUNDRED|THOUSAND|MILLION|DOZEN|ACE|JACK|QUEEN|KING|十|百|千|万|两"},
    // These only hold one of the entries above.
    {kCjk,
     "です|計算|四則演算|足し算|引き算|掛け算|割り算|加減乗除|終わる|自分|部分|"
     "计算|四则运算|加法|减法|乘法|除法|加减乘除|加油|半天"},
});

}  // namespace make10
