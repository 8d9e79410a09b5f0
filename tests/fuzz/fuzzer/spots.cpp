#include "fuzz/fuzzer/spots.hpp"

#include <algorithm>

namespace fuzz {
namespace {

std::size_t end_of_token(std::string_view text, std::size_t at) {
    if (text[at] != '"') return std::min(text.find_first_of(",:]}", at + 1), text.size());
    for (++at; at < text.size() && text[at] != '"'; ++at) {
        if (text[at] == '\\') ++at;
    }
    return std::min(at + 1, text.size());
}

}  // namespace

std::vector<Spot> spots_in(std::string_view text) {
    std::vector<Spot> spots;
    std::vector<Spot> open;
    Spot next;
    for (std::size_t at = 0; at < text.size();) {
        const char letter = text[at];
        next.start = at++;
        if (letter == '{' || letter == '[') {
            open.push_back(next);
        } else if (open.empty()) {
            continue;
        } else if (letter == '}' || letter == ']') {
            open.back().end = at;
            if (open.size() > 1) spots.push_back(open.back());
            open.pop_back();
            if (open.empty()) break;
        } else if (letter != ',') {
            next.end = at = end_of_token(text, next.start);
            if (letter == '"' && text.substr(at).starts_with(':')) {
                next.outer_key = open.back().key;
                next.key = text.substr(next.start + 1, at++ - next.start - 2);
                continue;
            }
            spots.push_back(next);
        }
        next = open.back();
        next.member = at;
    }
    return spots;
}

}  // namespace fuzz
