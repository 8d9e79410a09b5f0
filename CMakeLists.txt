cmake_minimum_required(VERSION 3.25)
project(firelight LANGUAGES CXX)

include(cmake/options.cmake)
include(cmake/libraries.cmake)
include(cmake/precompiled.cmake)
include(cmake/layer.cmake)
include(cmake/embed.cmake)

# The layers, lowest first. A new source file in a layer's folder is picked up by the next build.
add_layer(core USES lib::json lib::magic_enum lib::fmt)

add_layer(engine/pixels FAST USES core)
add_layer(engine/synth FAST USES core)
add_layer(engine/ui USES core)
if(EMSCRIPTEN)
    add_layer(engine/gl USES engine_pixels lib::sdl)
    add_layer(engine/platform USES engine_ui lib::sdl)
else()
    add_layer(engine/platform WITHOUT browser USES engine_ui)
endif()

add_layer(firelight/rules UNITY USES core)
add_layer(firelight/bots USES firelight_rules)
add_layer(firelight/records USES firelight_rules firelight_bots)
if(NOT EMSCRIPTEN)
    add_layer(firelight/stress USES firelight_records firelight_bots)
endif()
add_layer(firelight/view FAST USES firelight_rules engine_pixels)
# The largest sprites take more steps to pack than Clang allows by default.
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
    file(GLOB_RECURSE later_art CONFIGURE_DEPENDS src/firelight/view/later/*.cpp)
    set_source_files_properties(${later_art} PROPERTIES COMPILE_OPTIONS -fconstexpr-steps=16777216)
endif()
if(EMSCRIPTEN AND CMAKE_BUILD_TYPE STREQUAL "MinSizeRel")
    # The page's own copy draws only until the annex has come, so it is made small instead of fast.
    add_layer(firelight/view AS firelight_first_view WITHOUT later USES firelight_rules engine_pixels)
else()
    add_library(firelight_first_view ALIAS firelight_view)
endif()
add_layer(firelight/sound WITHOUT worklet USES firelight_rules engine_synth)
add_layer(firelight/screens USES firelight_rules engine_ui)
add_layer(firelight/app WITHOUT annex USES firelight_records firelight_bots firelight_first_view
                                           firelight_sound firelight_screens engine_platform)

add_layer(candles/rules/house UNITY USES core)
embed_text(candles_rules_house src/candles/rules/house/our.house candles::our_house_file
           candles/rules/house/house_file.hpp)
add_layer(candles/rules UNITY WITHOUT house USES candles_rules_house)
add_layer(candles/minds UNITY USES candles_rules)
embed_bytes(candles_minds src/candles/minds/nightmare.policy candles::minds::our_policy_file
            candles/minds/policy.hpp)
add_layer(candles/bots USES candles_rules)
add_layer(candles/records USES candles_minds candles_bots)

if(EMSCRIPTEN)
    include(cmake/page.cmake)
    include(cmake/modules.cmake)
    include(cmake/bench.cmake)
elseif(FIRELIGHT_SANITIZE)
    # Build only the layers that the sanitized tests need.
    get_directory_property(layers BUILDSYSTEM_TARGETS)
    set_target_properties(${layers} PROPERTIES EXCLUDE_FROM_ALL ON)
    include(cmake/tests.cmake)
else()
    include(cmake/tools.cmake)
    include(cmake/bench.cmake)
    include(cmake/tests.cmake)
endif()
