# Native command-line programs.

add_program(sim "tools/sim/*.cpp" SUBFOLDERS
            USES firelight_records firelight_bots firelight_stress lib::cli11 Threads::Threads)
target_include_directories(sim PRIVATE tools/sim)
add_program(cues "tools/cues/*.cpp" USES firelight_sound firelight_records firelight_bots lib::cli11)
