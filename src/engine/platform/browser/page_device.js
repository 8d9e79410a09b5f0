// An Emscripten library: links each function of page_device.cpp to web/shell/device.ts.

addToLibrary({
  device_abilities: (five) => Module.page.abilities(five),
  device_vibrate: (pattern, count) => Module.page.vibrate(pattern, count),
  device_give_text: (shared, name, nameSize, text, size) =>
    Module.page.giveText(shared, name, nameSize, text, size),
  device_give_image: (shared, name, nameSize, rgba, width, height) =>
    Module.page.giveImage(shared, name, nameSize, rgba, width, height),
  device_mail: (subject, subjectSize, body, size) => Module.page.mail(subject, subjectSize, body, size),
  device_anchor_view: (x, y, scale) => Module.page.anchorView(x, y, scale),
});
