/* The shell owns the keyboard, the pointer and the canvas's size, and the games draw through GL. So these
 * parts of SDL's Emscripten driver do nothing. See sdl.cmake. */

#include "SDL_internal.h"
#include "video/emscripten/SDL_emscriptenvideo.h"

void Emscripten_InitMouse(void) {}
void Emscripten_FiniMouse(void) {}
void Emscripten_RegisterEventHandlers(SDL_WindowData* data) {}
void Emscripten_UnregisterEventHandlers(SDL_WindowData* data) {}
EM_BOOL Emscripten_HandleCanvasResize(int type, const void* reserved, void* data) { return 0; }

int Emscripten_CreateWindowFramebuffer(_THIS, SDL_Window* window, Uint32* format, void** pixels, int* pitch) {
    return SDL_Unsupported();
}
int Emscripten_UpdateWindowFramebuffer(_THIS, SDL_Window* window, const SDL_Rect* rects, int count) {
    return SDL_Unsupported();
}
void Emscripten_DestroyWindowFramebuffer(_THIS, SDL_Window* window) {}
