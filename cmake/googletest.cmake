# The installed GoogleTest, or else one built from sources that ./warpbook finds or fetches.
set(WARPBOOK_GOOGLETEST_SOURCES "$ENV{WARPBOOK_GOOGLETEST_SOURCES}" CACHE PATH
    "Build GoogleTest from this folder")
if(NOT WARPBOOK_GOOGLETEST_SOURCES)
  find_package(GTest 1.11 CONFIG QUIET)
endif()
if(NOT GTest_FOUND)
  if(NOT WARPBOOK_GOOGLETEST_SOURCES)
    if(DEFINED ENV{WARPBOOK_RUNS_CMAKE})
      # This environment has no network settings, so ./warpbook fetches it and runs CMake again.
      message(FATAL_ERROR "GoogleTest is not installed")
    endif()
    ask_warpbook(WARPBOOK_GOOGLETEST_SOURCES locate-googletest)
  endif()
  set(BUILD_GMOCK OFF CACHE BOOL "")
  set(INSTALL_GTEST OFF CACHE BOOL "")
  set(CMAKE_POLICY_VERSION_MINIMUM 3.5)
  add_subdirectory(${WARPBOOK_GOOGLETEST_SOURCES} googletest EXCLUDE_FROM_ALL SYSTEM)
endif()
