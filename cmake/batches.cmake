# compile_in_batches(TARGETS...)
#
# Compiles several sources of a folder as one unit, so that their headers are read, and their templates
# instantiated, only once. Like precompiled headers, this quickens a first build and slows a small change.
function(compile_in_batches)
    if(NOT FIRELIGHT_BATCH)
        return()
    endif()
    set(sources)
    foreach(target IN LISTS ARGN)
        get_target_property(own ${target} SOURCES)
        list(APPEND sources ${own})
    endforeach()
    execute_process(COMMAND node "${PROJECT_SOURCE_DIR}/tools/scripts/list-batches.ts" ${sources}
                    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
                    OUTPUT_VARIABLE groups OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    foreach(source group IN ZIP_LISTS sources groups)
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${ARGV0}_${group})
    endforeach()
    set_target_properties(${ARGN} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    # An edit may bring in a name that another file of the batch has.
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${sources})
endfunction()
