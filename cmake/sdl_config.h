/* SDL's own settings for Emscripten, less what the shell does itself. See sdl.cmake. */

#include "SDL_config.h"

#define SDL_LEAN_AND_MEAN 1
#define SDL_AUDIO_DISABLED 1
#define SDL_JOYSTICK_DISABLED 1
#define SDL_RENDER_DISABLED 1
#define SDL_SENSOR_DISABLED 1
#define SDL_TIMERS_DISABLED 1
#undef SDL_VIDEO_RENDER_OGL_ES2
#undef HAVE_SIGNAL_H
#undef HAVE_SIGACTION

/* The engine calls GL directly. Looking functions up by name would link every one of them. */
#define eglGetProcAddress no_proc_address
static inline void (*no_proc_address(const char* name))(void) { return 0; }
