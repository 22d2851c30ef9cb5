# The library: ProportionLab::core.
include(GNUInstallDirs)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS *.hpp)
add_library(core STATIC ${sources})
add_library(ProportionLab::core ALIAS core)
set_target_properties(core PROPERTIES OUTPUT_NAME proportion_lab)
target_sources(core PUBLIC FILE_SET HEADERS BASE_DIRS ${PROJECT_SOURCE_DIR} FILES ${headers})
target_compile_features(core PUBLIC cxx_std_23)
# Fused multiply-adds would make a seed's draws differ from one processor to another.
target_compile_options(core PRIVATE -ffp-contract=off)

# Both are header-only. Boost before 1.90 lacks double-double arithmetic, and before 1.89 has wrong Beta quantiles.
find_path(BOOST_HEADERS boost/multiprecision/cpp_double_fp.hpp REQUIRED NO_CMAKE_FIND_ROOT_PATH)
find_path(XSIMD_HEADERS xsimd/xsimd.hpp REQUIRED NO_CMAKE_FIND_ROOT_PATH)
target_include_directories(core SYSTEM PUBLIC ${BOOST_HEADERS} ${XSIMD_HEADERS})

install(TARGETS core EXPORT ProportionLab FILE_SET HEADERS DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/proportion_lab)
install(EXPORT ProportionLab NAMESPACE ProportionLab:: FILE ProportionLabConfig.cmake
  DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/ProportionLab)
