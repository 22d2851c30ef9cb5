cmake_minimum_required(VERSION 3.28)
project(proportion_lab CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(LIBRARY_HEADERS "" CACHE PATH "A folder that holds boost/ and xsimd/ and nothing else")

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS core/*.cpp)
add_library(core STATIC ${core_sources})
target_include_directories(core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(core SYSTEM PUBLIC ${LIBRARY_HEADERS})
# Fused multiply-adds would make the native and the wasm build round differently.
target_compile_options(core PUBLIC -Wall -Wextra -Werror -ffp-contract=off)
# Boost's exception messages pull in iostreams, and long double is emulated in wasm.
target_compile_definitions(core PUBLIC
  BOOST_MATH_STANDALONE
  BOOST_MATH_NO_EXCEPTIONS
  BOOST_MATH_PROMOTE_DOUBLE_POLICY=false
  BOOST_MATH_DOMAIN_ERROR_POLICY=errno_on_error
  BOOST_MATH_POLE_ERROR_POLICY=errno_on_error
  BOOST_MATH_OVERFLOW_ERROR_POLICY=errno_on_error
  BOOST_MATH_EVALUATION_ERROR_POLICY=errno_on_error
  BOOST_MATH_ROUNDING_ERROR_POLICY=errno_on_error)

if(EMSCRIPTEN)
  target_compile_options(core PUBLIC -msimd128 -fno-exceptions -fno-rtti -flto -Wno-version-check)

  # Only the loops that run once for each draw repay the size of -O3.
  target_compile_options(core PUBLIC -Oz)
  file(GLOB hot_sources CONFIGURE_DEPENDS core/random/*.cpp core/sample/*.cpp wasm/bindings/draws.cpp
    core/categories/dirichlet_sampler.cpp)
  set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS "-O3;-fno-lto")
  # These loop over every point of a belief, and need only their small calls inlined.
  set_source_files_properties(core/belief/belief.cpp core/distribution/atoms.cpp wasm/bindings/convert.cpp
    PROPERTIES COMPILE_OPTIONS -Os)
  target_compile_definitions(core PUBLIC NDEBUG EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)

  file(GLOB binding_sources CONFIGURE_DEPENDS wasm/bindings/*.cpp)
  add_executable(module ${binding_sources})
  target_link_libraries(module PRIVATE core embind)
  set_target_properties(module PROPERTIES OUTPUT_NAME core SUFFIX .mjs)
  target_link_options(module PRIVATE
    -Oz -flto -msimd128 -fno-exceptions -fno-rtti -Wno-version-check
    -sBINARYEN_EXTRA_PASSES=--reorder-functions-by-name
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0
    -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT
    -sINCOMING_MODULE_JS_API=instantiateWasm
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=4MB -sSTACK_SIZE=512KB -sMALLOC=emmalloc
    "SHELL:--emit-tsd core.d.mts")
else()
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_compile_options(core PUBLIC -O1 -gline-tables-only ${sanitizers})
  target_link_options(core PUBLIC ${sanitizers})

  find_package(Catch2 3 REQUIRED)
  file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS tests/core/*.cpp)
  add_executable(core_tests ${test_sources})
  target_link_libraries(core_tests PRIVATE core Catch2::Catch2WithMain)
endif()
