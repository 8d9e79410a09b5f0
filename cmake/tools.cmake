# Native command-line programs.

add_program(sim "tools/sim/*.cpp" SUBFOLDERS
            USES firelight_records firelight_bots lib::cli11 Threads::Threads)
target_include_directories(sim PRIVATE tools/sim)
add_program(cues "tools/cues/*.cpp" USES firelight_sound firelight_records firelight_bots lib::cli11)

# Each source in tools/bench is a program of its own: tools/bench/frame.cpp becomes bench_frame.
file(GLOB benchmarks CONFIGURE_DEPENDS "tools/bench/*.cpp")
foreach(source IN LISTS benchmarks)
    get_filename_component(name "${source}" NAME_WE)
    add_program(bench_${name} "${source}" USES firelight_app)
endforeach()
