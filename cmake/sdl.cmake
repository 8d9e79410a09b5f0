# Defines lib::sdl: SDL2's window and GL context, and nothing else of it. Emscripten's own port would add
# sound, joysticks and two renderers to the download.

set(FIRELIGHT_SDL "" CACHE PATH "SDL2's source, if it is not to be downloaded")

if(EXISTS "${FIRELIGHT_SDL}/src")
    set(sdl "${FIRELIGHT_SDL}")
else()
    download_library(sdl libsdl-org/SDL release-2.32.4)
endif()

set(sdl_sources
    SDL SDL_error SDL_hints SDL_list SDL_log atomic/SDL_atomic atomic/SDL_spinlock cpuinfo/SDL_cpuinfo
    events/SDL_clipboardevents events/SDL_displayevents events/SDL_dropevents events/SDL_events
    events/SDL_gesture events/SDL_keyboard events/SDL_mouse events/SDL_quit events/SDL_touch
    events/SDL_windowevents render/SDL_render stdlib/SDL_getenv stdlib/SDL_malloc stdlib/SDL_qsort
    stdlib/SDL_stdlib stdlib/SDL_string thread/SDL_thread thread/generic/SDL_sysmutex
    thread/generic/SDL_syssem thread/generic/SDL_systhread thread/generic/SDL_systls
    loadso/dlopen/SDL_sysloadso timer/unix/SDL_systimer video/SDL_blit video/SDL_blit_copy video/SDL_blit_slow
    video/SDL_egl video/SDL_fillrect video/SDL_pixels video/SDL_rect video/SDL_surface video/SDL_video
    video/emscripten/SDL_emscriptenopengles video/emscripten/SDL_emscriptenvideo)
list(TRANSFORM sdl_sources REPLACE ".+" "${sdl}/src/\\0.c")

enable_language(C)
add_library(sdl STATIC ${sdl_sources} cmake/sdl_no_input.c)
add_library(lib::sdl ALIAS sdl)
target_include_directories(sdl PRIVATE "${sdl}/include" "${sdl}/src")
target_compile_options(sdl PRIVATE -Oz -w -fwrapv-pointer
                       "SHELL:-include \"${CMAKE_CURRENT_LIST_DIR}/sdl_config.h\"")

file(COPY "${sdl}/include/" DESTINATION "${PROJECT_BINARY_DIR}/libraries/SDL2")
target_include_directories(sdl SYSTEM INTERFACE "${PROJECT_BINARY_DIR}/libraries")
