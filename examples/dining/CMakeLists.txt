cmake_minimum_required(VERSION 3.28)
project(Dining LANGUAGES CXX)

find_package(ProportionLab REQUIRED)
add_executable(dining dining.cpp)
target_link_libraries(dining PRIVATE ProportionLab::core)
