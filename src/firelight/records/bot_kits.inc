// Made by `sim firelight kits --bot best --runs 200 --seed 1 --write FILE`.
// normal, night 2, morning: 200 runs
{26, 0, 0, 16, 0, 0, 2, 349, owning({Axe, Shed}), false},
// normal, night 2, dusk: 200 runs
{27, 8, 0, 18, 5, 0, 1, 349, owning({Axe, Shed}), false},
// normal, night 3, morning: 200 runs
{26, 0, 6, 21, 3, 4, 2, 882, owning({Axe, Grate, Snowshoes, Spear, Shed, DoorSalt}), false},
// normal, night 3, dusk: 200 runs
{35, 7, 6, 23, 7, 4, 1, 882, owning({Axe, Grate, Snowshoes, Spear, Shed, DoorSalt, Nails}), false},
// normal, night 4, morning: 199 runs
{25, 0, 11, 25, 8, 1, 1, 1510, owning({Axe, Grate, Snowshoes, Spear, Shed, DoorSalt, Socks, Nails}), false},
// normal, night 4, dusk: 199 runs
{42, 6, 11, 27, 10, 2, 1, 1510, owning({Axe, Grate, Snowshoes, Spear, Shed, DoorSalt, Socks, Nails}), false},
// normal, night 5, morning: 199 runs
{25, 0, 11, 30, 8, 2, 2, 2168, owning({Axe, Grate, Snowshoes, Spear, Shed, DoorSalt, Hat, Socks, Nails}), false},
// normal, night 5, dusk: 199 runs
{43, 6, 11, 32, 11, 2, 1, 2168, owning({Axe, Grate, Snowshoes, Spear, Shed, DoorSalt, Hat, Socks, Nails}), false},
// hard, night 2, morning: 200 runs
{25, 0, 0, 13, 0, 0, 2, 327, owning({Axe, Shed}), false},
// hard, night 2, dusk: 200 runs
{25, 8, 0, 15, 5, 0, 1, 327, owning({Axe, Shed}), false},
// hard, night 3, morning: 200 runs
{26, 0, 6, 16, 3, 4, 2, 829, owning({Axe, Grate, Snowshoes, Shed, DoorSalt}), false},
// hard, night 3, dusk: 200 runs
{33, 7, 6, 18, 7, 4, 1, 829, owning({Axe, Grate, Snowshoes, Shed, DoorSalt, Nails}), false},
// hard, night 4, morning: 200 runs
{24, 0, 8, 19, 6, 1, 2, 1406, owning({Axe, Grate, Snowshoes, Spear, Shed, DoorSalt, Hat, Socks, Nails}), false},
// hard, night 4, dusk: 200 runs
{34, 7, 8, 21, 9, 2, 1, 1406, owning({Axe, Grate, Snowshoes, Spear, Shed, DoorSalt, Hat, Socks, Nails}), false},
// hard, night 5, morning: 194 runs
{25, 0, 8, 22, 5, 2, 2, 2007, owning({Axe, Grate, Snowshoes, Spear, Shed, DoorSalt, Hat, Socks, Nails}), false},
// hard, night 5, dusk: 194 runs
{35, 7, 8, 24, 9, 2, 1, 2007, owning({Axe, Grate, Snowshoes, Spear, Shed, DoorSalt, Hat, Socks, Nails}), false},
// insane, night 2, morning: 180 runs
{18, 0, 2, 6, 1, 0, 1, 268, owning({Grate, Snowshoes}), false},
// insane, night 2, dusk: 180 runs
{22, 8, 2, 8, 6, 0, 1, 268, owning({Grate, Snowshoes}), false},
// insane, night 3, morning: 179 runs
{25, 0, 8, 8, 4, 6, 2, 768, owning({Axe, Grate, Snowshoes, Shed, DoorSalt}), true},
// insane, night 3, dusk: 179 runs
{33, 6, 8, 10, 8, 7, 2, 768, owning({Axe, Grate, Snowshoes, Shed, DoorSalt, Nails}), true},
// insane, night 4, morning: 176 runs
{25, 0, 9, 8, 13, 2, 2, 1312, owning({Axe, Grate, Snowshoes, Shed, DoorSalt, Coat, Hat, Socks, Nails}), true},
// insane, night 4, dusk: 176 runs
{36, 6, 9, 10, 15, 2, 2, 1312, owning({Axe, Grate, Snowshoes, Shed, DoorSalt, Coat, Hat, Socks, Nails}), true},
// insane, night 5, morning: 173 runs
{25, 0, 8, 9, 17, 2, 2, 1871, owning({Axe, Grate, Snowshoes, Spear, Shed, DoorSalt, Coat, Trousers, Hat, Socks, Nails}), true},
// insane, night 5, dusk: 173 runs
{34, 7, 8, 11, 18, 3, 2, 1871, owning({Axe, Grate, Snowshoes, Spear, Shed, DoorSalt, Coat, Trousers, Hat, Socks, Nails}), true},
