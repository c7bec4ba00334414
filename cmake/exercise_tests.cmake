# CTest reads this file each time it runs: one test for each exercise, labelled with its chapter.
get_filename_component(home "${CMAKE_CURRENT_LIST_DIR}/.." ABSOLUTE)
set(course "$ENV{WARPBOOK_COURSE}")
if(NOT course)
  set(course "${home}")
endif()

# Brackets in a folder's name are not a pattern.
string(REGEX REPLACE "([][*?])" "[\\1]" course_pattern "${course}")
file(GLOB manifests "${course_pattern}/chapters/*/chapter.toml" "${course_pattern}/lab.toml"
     "${course_pattern}/*/lab.toml" "${course_pattern}/labs/*/lab.toml")

# A number belongs to the chapters and labs of the earliest release that has it.
set(releases "")
foreach(manifest IN LISTS manifests)
  file(STRINGS "${manifest}" added REGEX "^added_in *= *[0-9]+")
  string(REGEX MATCH "[0-9]+" release "${added} 1")
  file(STRINGS "${manifest}" lines REGEX "^id *= *[\"'][^.]+\\.[a-z0-9_]+[\"']")
  foreach(line IN LISTS lines)
    string(REGEX MATCH "[\"'](([^.]+)\\.[a-z0-9_]+)" _ "${line}")
    list(APPEND ids_${release} ${CMAKE_MATCH_1})
  endforeach()
  list(APPEND releases ${release})
endforeach()
list(REMOVE_DUPLICATES releases)
list(SORT releases COMPARE NATURAL)

foreach(release IN LISTS releases)
  foreach(id IN LISTS ids_${release})
    string(REGEX MATCH "^[^.]+" chapter ${id})
    if(NOT DEFINED release_of_${chapter})
      set(release_of_${chapter} ${release})
    endif()
    if(release_of_${chapter} EQUAL release)
      add_test(${id} "${home}/warpbook" ctest-check ${id})
      set_tests_properties(${id} PROPERTIES LABELS ${chapter}
                           WORKING_DIRECTORY "${course}" ENVIRONMENT "${WARPBOOK_TEST_ENVIRONMENT}")
    endif()
  endforeach()
endforeach()
