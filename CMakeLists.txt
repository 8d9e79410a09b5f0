cmake_minimum_required(VERSION 3.25)
project(firelight LANGUAGES CXX)

include(cmake/options.cmake)
include(cmake/libraries.cmake)
include(cmake/precompiled.cmake)
include(cmake/batches.cmake)
include(cmake/layer.cmake)
include(cmake/embed.cmake)

# The layers, lowest first. A new source file in a layer's folder is picked up by the next build.
add_layer(core USES lib::json lib::magic_enum lib::fmt)

add_layer(engine/pixels FAST USES core)
add_layer(engine/mesh UNITY USES lib::glm)
add_layer(engine/synth FAST WITHOUT worklet USES core)
add_layer(engine/ui USES core)
if(EMSCRIPTEN)
    add_layer(engine/gl USES engine_pixels engine_mesh lib::sdl)
    add_layer(engine/platform USES engine_ui lib::sdl)
else()
    add_layer(engine/platform WITHOUT browser USES engine_ui)
endif()

add_layer(firelight/rules FAST UNITY USES core)
add_layer(firelight/bots FAST BATCHED USES firelight_rules)
add_layer(firelight/records BATCHED USES firelight_rules firelight_bots)
if(NOT EMSCRIPTEN)
    add_layer(firelight/stress USES firelight_records firelight_bots)
endif()
add_layer(firelight/view FAST BATCHED USES firelight_rules engine_pixels)
# The largest sprites take more steps to pack than Clang allows by default.
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
    target_compile_options(firelight_view PRIVATE -fconstexpr-steps=16777216)
endif()
if(EMSCRIPTEN AND CMAKE_BUILD_TYPE STREQUAL "MinSizeRel")
    # The page's own copy draws only until the annex has come, so it is made small instead of fast.
    add_layer(firelight/view BATCHED AS firelight_first_view WITHOUT later
              USES firelight_rules engine_pixels)
else()
    add_library(firelight_first_view ALIAS firelight_view)
endif()
add_layer(firelight/sound BATCHED WITHOUT worklet USES firelight_rules engine_synth)
add_layer(firelight/screens BATCHED USES firelight_rules engine_ui)
add_layer(firelight/app BATCHED WITHOUT annex USES firelight_records firelight_bots firelight_first_view
                                                   firelight_sound firelight_screens engine_platform)

add_layer(candles/rules/house UNITY USES core)
embed_text(candles_rules_house src/candles/rules/house/our.house candles::our_house_file
           candles/rules/house/house_file.hpp)
add_layer(candles/rules/reading USES candles_rules_house)
add_layer(candles/rules UNITY WITHOUT "(house|reading)" USES candles_rules_reading)
# G-CORE-1: the minds, and GameNet above them, do without candles_rules, which advances the world.
add_layer(candles/minds UNITY USES candles_rules_reading)
embed_bytes(candles_minds src/candles/minds/nightmare.policy candles::minds::our_policy_file
            candles/minds/policy.hpp)
add_layer(candles/bots UNITY USES candles_rules)
add_layer(candles/view/models UNITY USES candles_rules engine_mesh)
add_layer(candles/view/scenery UNITY USES candles_view_models)
add_layer(candles/view UNITY FAST WITHOUT "(models|scenery|gl)" USES candles_view_scenery)
if(EMSCRIPTEN)
    add_layer(candles/view/gl USES candles_view engine_gl)
    foreach(shader common patterns solids sprites lens)
        embed_text(candles_view_gl src/candles/view/gl/${shader}.glsl candles::view::shaders::${shader}
                   candles/view/gl/shaders.hpp)
    endforeach()
endif()
add_layer(candles/records UNITY USES candles_minds candles_bots)
add_layer(candles/sound UNITY WITHOUT worklet USES candles_rules engine_synth)
add_layer(candles/gamenet UNITY WITHOUT worker USES candles_minds)
add_layer(candles/gamenet/worker WITHOUT "(browser|module)" USES candles_gamenet)
add_layer(candles/trials UNITY WITHOUT "(exam|drills)" USES candles_gamenet candles_records)
add_layer(candles/trials/exam UNITY USES candles_trials)
add_layer(candles/trials/drills UNITY USES candles_trials)
add_layer(candles/screens UNITY USES candles_rules candles_minds engine_ui)
add_layer(candles/app UNITY USES candles_trials_exam candles_trials_drills
                                 candles_records candles_view candles_sound candles_screens engine_platform)

add_layer(afterglass/rules FAST UNITY USES core)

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
