#include "core/stored_file.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <nlohmann/json.hpp>

namespace core {
namespace {

using Catch::Matchers::ContainsSubstring;

enum class Wick : std::uint8_t { Cotton, WaxedHemp, Count };

struct Lamp {
    double oil = 0.5;
    Wick wick = Wick::Cotton;
    FixedList<int, 2> dents;
    std::uint64_t maker = 0;
    bool operator==(const Lamp&) const = default;
};

void fields(Fields& f, Lamp& lamp) {
    f("oil", lamp.oil, {0, 1});
    f("wick", lamp.wick);
    f.list("dents", lamp.dents, Range{0, 9});
    f.hex("maker", lamp.maker);
}

constexpr FileType kLampFile{.game = "lamps", .kind = "save", .format = 2};

Lamp dented_lamp() {
    Lamp lamp{.oil = 0.1, .wick = Wick::WaxedHemp, .maker = ~std::uint64_t{0}};
    lamp.dents.push_back(7);
    return lamp;
}

std::string written(Lamp lamp) { return write_file(kLampFile, fields_of(lamp)); }

std::string problem_with(const std::string& text) {
    Lamp lamp;
    const auto error = read_file(text, kLampFile, fields_of(lamp));
    if (error) return error->message;
    return lamp == dented_lamp() ? "none" : "it reads as another lamp";
}

std::string with(const char* key, const Json& value) {
    Json document = Json::parse(written(dented_lamp()));
    document[key] = value;
    return seal(document);
}

TEST_CASE("A file stores enums by name and 64-bit numbers as strings") {
    CHECK_THAT(written(dented_lamp()),
               Catch::Matchers::EndsWith(R"("dents":[7],"format":2,"game":"lamps","kind":"save",)"
                                         R"("maker":"ffffffffffffffff","oil":0.1,"wick":"waxedHemp"})"));
}

TEST_CASE("The checksum covers the content, not its spelling") {
    const std::string text = written(dented_lamp());
    CHECK(problem_with(text) == "none");
    CHECK(problem_with("\xEF\xBB\xBF" + Json::parse(text).dump(4) + "\r\n") == "none");
    CHECK(problem_with(std::string(text).replace(text.find("0.1"), 3, "1.0E-1")) == "none");
    CHECK_THAT(problem_with(std::string(text).replace(text.find("0.1"), 3, "0.2")),
               ContainsSubstring("checksum"));
}

TEST_CASE("No file cut short or with one byte changed reads as something else") {
    const std::string text = written(dented_lamp());
    for (std::size_t at = 0; at < text.size(); ++at) {
        std::string changed = text;
        changed[at] = static_cast<char>(static_cast<unsigned char>(changed[at]) ^ 1U);
        for (const std::string& damaged : {changed, text.substr(0, at)}) {
            Lamp lamp;
            REQUIRE(read_file(damaged, kLampFile, fields_of(lamp)));
        }
    }
}

TEST_CASE("The labels and the ranges are checked") {
    CHECK(problem_with("[]") == "it is not a JSON object");
    CHECK(problem_with("{}") == "it names no game");
    CHECK(problem_with(with("game", "candles")) == R"(its game is "candles", not "lamps")");
    CHECK(problem_with(with("format", 1)) == "none");
    CHECK_THAT(problem_with(with("format", 3)), ContainsSubstring("newer version"));
    CHECK_THAT(problem_with(with("format", "2")), ContainsSubstring("not a whole number"));
    CHECK(problem_with(with("oil", 1.5)) == "oil is 1.5, but must be a number from 0 to 1");
    CHECK(problem_with(with("dents", {1, 2, 3})) == "dents is a list of 3, but must be a list of 0 to 2");
    CHECK(problem_with(with("dents", {1, 2.5})) == "dents[1] is 2.5, but must be a whole number from 0 to 9");
    CHECK(problem_with(with("wick", 1)) == "wick is 1, but must be one of cotton, waxedHemp");
}

TEST_CASE("A value is judged in range just when a reader would take it") {
    Lamp lamp = dented_lamp();
    CHECK(in_range(fields_of(lamp)));
    SECTION("a field") { lamp.oil = 1.5; }
    SECTION("an item") { lamp.dents.push_back(10); }
    CHECK_FALSE(in_range(fields_of(lamp)));
    CHECK_THAT(problem_with(written(lamp)), ContainsSubstring("but must be"));
}

TEST_CASE("A missing field keeps its default, and a patch changes only what it names") {
    Lamp lamp;
    CHECK_FALSE(read_fields(Json::parse(R"({"wick":"waxedHemp"})"), fields_of(lamp)));
    CHECK(lamp == Lamp{.wick = Wick::WaxedHemp});
    const std::uint64_t hash = hash_fields(fields_of(lamp));
    CHECK_FALSE(patch_fields(R"({"oil":1})", fields_of(lamp)));
    CHECK(lamp == Lamp{.oil = 1, .wick = Wick::WaxedHemp});
    CHECK(hash_fields(fields_of(lamp)) != hash);
}

TEST_CASE("A missing number is refused if its default is out of range") {
    int ticks = 0;
    const auto error = read_fields(Json::parse(R"({"best":{}})"),
                                   [&](Fields& f) { f.object("best", [&] { f("ticks", ticks, {1, 9}); }); });
    REQUIRE(error);
    CHECK(error->message == R"(in best, "ticks" is missing)");
}

TEST_CASE("A missing object or list is refused if its defaults would be") {
    std::array<int, 2> places{};
    bool sound = true;
    const auto problem = [&](Range range) {
        const auto error = read_fields(Json::parse(R"({"now":{}})"), [&](Fields& f) {
            f.object("now", [&] {
                f.object("state", [&] {
                    f.list("places", places, range);
                    f.require(sound, "it is unsound");
                });
            });
        });
        return error ? error->message : "none";
    };
    CHECK(problem({0, 9}) == "none");
    CHECK(problem({1, 9}) == R"(in now, "state" is missing)");
    sound = false;
    CHECK(problem({0, 9}) == R"(in now, "state" is missing)");
}

}  // namespace
}  // namespace core
