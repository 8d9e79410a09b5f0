// An Emscripten library: links each function of page_dreamer.cpp to web/candles/gamenet/calls.ts.

addToLibrary({
  dreamer_load: (model, size) => Module.page.dreamerLoad(model, size),
  dreamer_cancel: () => Module.page.dreamerCancel(),
  dreamer_loading: (numbers, cause, room) => Module.page.dreamerLoading(numbers, cause, room),
  dreamer_begin: (beginning, size) => Module.page.dreamerBegin(beginning, size),
  dreamer_step: (turn, size) => Module.page.dreamerStep(turn, size),
  dreamer_take: (dreamt, size) => Module.page.dreamerTake(dreamt, size),
});
