#include "slicer/prelude.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <string>
#include <tuple>
#include <vector>

#include "slicer/declarations.hpp"
#include "slicer/preprocessed.hpp"

namespace warpbook::slicer {
namespace {

constexpr std::string_view kStart = "# 1 \"/cuda/cuda_runtime.h\" 1\n";

struct Named {
  std::string_view name, code;
};

// In an order that C++ allows. No other declaration spells a name before its own.
constexpr Named kDeclarations[] = {
    {"sine", "extern __attribute__((host)) float sine(float x) noexcept(true);"},
    {"sine", "inline double sine(double x) {\n  if (x < 0) { return '}'; }\n  return 1'000;\n}"},
    {"larger", "template <class T, bool B = (1 > 2)> typename S<T, R<T>>::type larger(T a, T b);"},
    {"Pair", "template <class A, class B = int> struct Pair : Base<f(1)> { A a; };"},
    {"Pair", "template <> struct [[deprecated(\"};\")]] Pair<int, int> final {};"},
    {"Pair", "template <class A> Pair(A, A) -> Pair<A, A>;"},
    {"Pair", "template <class A> const int Pair<A, A>::size;"},
    {"Pair", "template <class A> bool operator<(Step<A, A> n, const Pair<A, A>& p) { return n; }"},
    {"is_big", "template <class T> inline constexpr bool is_big = sizeof(T) > 4;"},
    {"Length", "__extension__ typedef unsigned long Length;"},
    {"Alias", "using Alias = decltype(0);"},
    {"cosine", "using ::cosine;"},
    {"Stream", "struct __attribute__((aligned(8))) Stream { int id; };"},
    {"now", "extern \"C\" struct Time* now(void);"},
    {"", "template <class T> bool operator!=(const T& a, const T& b) { return !(a == b); }"},
    {"", "template <class A> A operator+(typename Pair<A, A>::type& a, A b);"},
    {"", "void* operator new(unsigned long);"},
    {"", "enum Colour { red, green };"},
    {"", "struct Clock { int ticks; } wall_clock;"},
    {"", "typedef struct { int quot; } Division;"},
    {"", "extern Handler (*on_error)(int);"},
    {"", "extern int first(), second();"},
    {"", "static Init initialiser;"},
    {"", "static_assert(sizeof(int) == 4);"},
    {"", "using namespace detail;"},
    {"", "inline void quiet() {\n#pragma GCC diagnostic push\n}"},
    {"", "#pragma GCC diagnostic pop"},
    {"", "inline namespace v1 __attribute__((abi_tag(\"v1\"))) {"},
    {"", "extern \"C++\" {"},
    {"", "}"},
};

std::string sliced(const std::string& code, std::string_view source) {
  return slice(index_prelude(std::string(kStart) + code, "").declarations, {source});
}

auto placed(std::string_view text) {
  std::vector<std::tuple<std::string, std::string, std::size_t, std::size_t, std::string>> all;
  for (const Token& token : tokenize(text)) {
    all.emplace_back(token.text, token.place.file, token.place.line, token.column,
                     token.place.flags);
  }
  return all;
}

std::string spelled(std::string_view text) {
  std::string words;
  for (const Token& token : tokenize(text)) words.append(token.text) += ' ';
  return words;
}

TEST(Declarations, EachIsFoundWithItsNameWhateverStandsAroundIt) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 200; ++trial) {
    std::vector<Named> chosen(std::begin(kDeclarations), std::end(kDeclarations));
    std::ranges::shuffle(chosen, random);
    chosen.insert(chosen.begin(), {"Pair", "template <class A, class B> struct Pair;"});
    std::string code;
    for (const Named& each : chosen) code.append(each.code) += '\n';
    const std::vector<Token> tokens = tokenize(code);
    const std::vector<Declaration> found = split_declarations(tokens);
    ASSERT_EQ(found.size(), chosen.size()) << code;
    for (std::size_t i = 0; i < found.size(); ++i) {
      ASSERT_EQ(found[i].name, chosen[i].name) << chosen[i].code;
      ASSERT_EQ(found[i].tokens.size(), tokenize(chosen[i].code).size()) << chosen[i].code;
    }
  }
}

TEST(Slice, HoldsWhatIsNamedAndWhatThatUses) {
  const std::string code =
      "int inner(); int outer() { return inner(); } int outer(int); int other(); enum { kept };";
  EXPECT_EQ(spelled(sliced(code, "x = outer ();")),
            "int inner ( ) ; int outer ( ) { return inner ( ) ; } int outer ( int ) ; "
            "enum { kept } ; ");
  EXPECT_EQ(spelled(sliced(code, "outermost")), "enum { kept } ; ");
}

TEST(Slice, OfAnyTextLosesNoTokenAndMovesNoneIfAllAreNamed) {
  const std::vector<std::string> parts{"a ",
                                       "b ",
                                       "template ",
                                       "struct ",
                                       "operator ",
                                       "using ",
                                       "typedef ",
                                       "const ",
                                       "decltype ",
                                       "(",
                                       ")",
                                       "{",
                                       "}",
                                       "[",
                                       "]",
                                       "< ",
                                       "> ",
                                       ";",
                                       ",",
                                       "= ",
                                       ":: ",
                                       "\"}\\\"\"",
                                       "\n",
                                       "  ",
                                       "\n\n\n\n\n\n\n\n\n\n",
                                       "\n#pragma p\n",
                                       "\n# 7 \"x.h\" 1 3 4\n",
                                       "\n# 2 \"y.h\" 2\n"};
  std::mt19937 random(2);
  for (int trial = 0; trial < 20'000; ++trial) {
    std::string code = "a ";
    for (int i = 0; i < 24; ++i) code += parts[random() % parts.size()];
    const std::string source = "a b template struct operator using typedef const decltype";
    ASSERT_EQ(placed(sliced(code, source)), placed(std::string(kStart) + code)) << code;
  }
}

TEST(Macros, AreDefinedAsThePreludeLeavesThemAndWhereItDid) {
  const std::string predefined = "# 0 \"<built-in>\"\n#define KEPT 1\n#define GONE(x) x\n";
  const std::string own =
      "#undef GONE\n#define BRIEF 1\n#undef BRIEF\n# 5 \"stddef.h\" 1 3 4\n#define NULL 0\n";
  const Prelude prelude =
      index_prelude(predefined + std::string(kStart) + own, "#define NULL 0\n#define KEPT 1\n");
  EXPECT_EQ(prelude.macros, std::string(kMacrosBegin) +
                                "#undef GONE\n# 5 \"stddef.h\" 3 4\n#define NULL 0\n" +
                                std::string(kMacrosEnd));
  EXPECT_EQ(prelude.headers, "/cuda/cuda_runtime.h\nstddef.h\n");
}

}  // namespace
}  // namespace warpbook::slicer
