// Stands in for Embind's own library, which registers dozens of types and brings printf into the
// download. A binding whose signature has a type that is not listed here fails the build.

#include <emscripten/bind.h>

#include <limits>
#include <string>

// The library is left out once nothing more is needed from it. The first of these serves only
// messages about faulty bindings, and the second only threads.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" const char* __getTypeName(const void* /*type*/) { return nullptr; }
void emscripten::internal::_embind_register_bindings(InitFunc* /*bindings*/) {}

namespace make10::wire {
namespace {

using namespace emscripten::internal;

template <typename Integer>
void register_integer(const char* name) {
  using Range = std::numeric_limits<Integer>;
  _embind_register_integer(TypeID<Integer>::get(), name, sizeof(Integer), Range::min(),
                           Range::max());
}

}  // namespace

EMSCRIPTEN_BINDINGS(basic_types) {
  _embind_register_void(TypeID<void>::get(), "void");
  _embind_register_bool(TypeID<bool>::get(), "bool", true, false);
  register_integer<int>("int");
  register_integer<unsigned int>("unsigned int");
  register_integer<unsigned long>("unsigned long");
  _embind_register_float(TypeID<float>::get(), "float", sizeof(float));
  _embind_register_float(TypeID<double>::get(), "double", sizeof(double));
  _embind_register_std_string(TypeID<std::string>::get(), "std::string");
  _embind_register_emval(TypeID<emscripten::val>::get());
}

}  // namespace make10::wire
