#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

// The calls from WebAssembly into the page. page.js forwards them to web/shell/bridge.ts.
// Only numbers cross, and text travels as UTF-8 bytes with a length.

namespace engine::browser {

// Text from the page lands here before the call or the answer that it belongs to.
[[nodiscard]] std::string take_inbox(std::size_t slot = 0);

extern "C" {

// These three answer with a StorageStatus; a read answers kNoSuchKey, or leaves its text in the inbox.
constexpr int kNoSuchKey = -1;
int page_read(const char* key, std::size_t key_size);
int page_write(const char* key, std::size_t key_size, const char* text, std::size_t size);
int page_remove(const char* key, std::size_t key_size);
void page_hold(const char* key, std::size_t key_size, const char* text, std::size_t size);
void page_shelter(const char* key, std::size_t key_size, bool kept, const char* text, std::size_t size);
bool page_sheltered(const char* key, std::size_t key_size);  // its text into the inbox, if it is there
int page_shared_switch(const char* name, std::size_t size);  // 0, 1 or kNoSuchKey
void page_share_switch(const char* name, std::size_t size, int on);  // -1 for its default

void page_pick_file();
void page_download(const char* name, std::size_t name_size, const char* text, std::size_t size);
void page_keep(const char* key, std::size_t key_size, const char* text, std::size_t size);
bool page_kept(const char* key, std::size_t key_size);  // its text into the inbox, if it is there
int page_keeping_status();

void page_enter(const char* replay, std::size_t size);
int page_best(const char* contest, std::size_t size);  // its score, and its initials into the inbox; or 0

double page_now();
int page_utc_offset();
std::uint32_t page_random();
void page_post_sound(const float* messages, std::size_t count);
int page_fullscreen();
void page_toggle_fullscreen();
void page_version();  // into the inbox
bool page_touch();
int page_speed_percent();
bool page_reduced_flashing();
bool page_by_ear();
bool page_captions();
bool page_reduced_motion();
bool page_option(const char* name, std::size_t size);  // its value into the inbox, if it is there
void page_set_option(const char* name, std::size_t name_size, bool kept, const char* value, std::size_t size);

bool page_annex_ready();
void page_await_annex();
const void* page_call_annex(int entry, const void* request, std::size_t size);
void page_fetch_from_annex(const void* from, void* into, std::size_t size);

void page_show_tree(const char* json, std::size_t size);
void page_show_gauges(const float* gauges, std::size_t count);
void page_give_picture(const std::uint8_t* rgba, int width, int height);
void page_give_answer(const char* json, std::size_t size);
void page_no_graphics(const char* reason, std::size_t size);

}  // extern "C"

}  // namespace engine::browser
