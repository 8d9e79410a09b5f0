#include "core/calendar.hpp"

#include <catch2/catch_test_macros.hpp>

namespace core {

TEST_CASE("A moment has its date, on both sides of midnight and of 1970") {
    CHECK(date_at(1'798'761'599'999) == "2026-12-31");
    CHECK(date_at(1'798'761'600'000) == "2027-01-01");
    CHECK(date_at(-1) == "1969-12-31");
}

TEST_CASE("Only a real day, in its one spelling, is a date") {
    CHECK(is_date("2028-02-29"));
    for (const char* wrong : {"", "2027-02-29", "2026-13-01", "20261231", "2026-1-231", "2026/12/31",
                              " 2026-12-31", "12026-12-31", "2026-12-3x"}) {
        CAPTURE(wrong);
        CHECK_FALSE(is_date(wrong));
    }
}

}  // namespace core
