// An Emscripten library: links each function of page.hpp to the `page` that web/shell/bridge.ts supplies.

addToLibrary({
  page_read: (key, keySize) => Module.page.read(key, keySize),
  page_write: (key, keySize, text, size) => Module.page.write(key, keySize, text, size),
  page_remove: (key, keySize) => Module.page.remove(key, keySize),
  page_now: () => Module.page.now(),
  page_utc_offset: () => Module.page.utcOffset(),
  page_random: () => Module.page.random(),
  page_post_sound: (messages, count) => Module.page.postSound(messages, count),
  page_fullscreen: () => Module.page.fullscreen(),
  page_toggle_fullscreen: () => Module.page.toggleFullscreen(),
  page_version: () => Module.page.version(),
  page_touch: () => Module.page.touch(),
  page_reduced_motion: () => Module.page.reducedMotion(),
  page_option: (name, size) => Module.page.option(name, size),
  page_set_option: (name, nameSize, kept, value, size) =>
    Module.page.setOption(name, nameSize, kept, value, size),
  page_annex_ready: () => Module.page.annexReady(),
  page_await_annex: () => Module.page.awaitAnnex(),
  page_call_annex: (entry, request, size) => Module.page.callAnnex(entry, request, size),
  page_fetch_from_annex: (from, into, size) => Module.page.fetchFromAnnex(from, into, size),
  page_show_tree: (json, size) => Module.page.showTree(json, size),
  page_show_gauges: (gauges, count) => Module.page.showGauges(gauges, count),
  page_give_picture: (rgba, width, height) => Module.page.givePicture(rgba, width, height),
  page_give_answer: (json, size) => Module.page.giveAnswer(json, size),
  page_no_graphics: (reason, size) => Module.page.noGraphics(reason, size),
});
