// Made by `sim firelight kits --bot best --runs 200 --seed 1 --write FILE`.
// normal, night 2, morning: 200 runs
{21, 0, 0, 29, 0, 0, 2, 339, owning({Axe}), false},
// normal, night 2, dusk: 200 runs
{21, 5, 0, 31, 5, 0, 2, 339, owning({Axe, Nails}), false},
// normal, night 3, morning: 200 runs
{121, 0, 12, 44, 0, 9, 1, 1063, owning({Axe, Grate, Snowshoes, Shed, DoorSalt, Nails}), false},
// normal, night 3, dusk: 200 runs
{121, 2, 12, 46, 6, 9, 1, 1063, owning({Axe, Grate, Snowshoes, Shed, DoorSalt, Nails}), false},
// normal, night 4, morning: 200 runs
{78, 0, 8, 41, 11, 1, 2, 1799, owning({Axe, Grate, Snowshoes, Spear, Shed, DoorSalt, Coat, Hat, Nails}), false},
// normal, night 4, dusk: 200 runs
{78, 12, 8, 43, 11, 1, 2, 1799, owning({Axe, Grate, Snowshoes, Spear, Shed, DoorSalt, Coat, Hat, Nails}), false},
// normal, night 5, morning: 199 runs
{38, 0, 11, 43, 4, 1, 3, 2510, owning({Axe, Grate, Snowshoes, Spear, Shed, DoorSalt, Coat, Hat, Nails}), false},
// normal, night 5, dusk: 199 runs
{46, 5, 11, 45, 8, 1, 3, 2510, owning({Axe, Grate, Snowshoes, Spear, Shed, DoorSalt, Coat, Hat, Nails}), false},
// hard, night 2, morning: 200 runs
{21, 0, 0, 17, 0, 0, 2, 305, owning({Axe}), false},
// hard, night 2, dusk: 200 runs
{21, 7, 0, 19, 6, 0, 2, 305, owning({Axe, Nails}), false},
// hard, night 3, morning: 200 runs
{91, 0, 12, 30, 0, 11, 1, 948, owning({Axe, Grate, Snowshoes, Shed, DoorSalt, Nails}), false},
// hard, night 3, dusk: 200 runs
{91, 7, 12, 32, 6, 11, 1, 948, owning({Axe, Grate, Snowshoes, Shed, DoorSalt, Nails}), false},
// hard, night 4, morning: 200 runs
{48, 0, 10, 28, 6, 1, 2, 1602, owning({Axe, Grate, Snowshoes, Spear, Shed, DoorSalt, Coat, Hat, Socks, Nails}), false},
// hard, night 4, dusk: 200 runs
{48, 10, 10, 31, 9, 2, 2, 1602, owning({Axe, Grate, Snowshoes, Spear, Shed, DoorSalt, Coat, Hat, Socks, Nails}), false},
// hard, night 5, morning: 200 runs
{31, 0, 15, 37, 1, 3, 3, 2313, owning({Axe, Grate, Snowshoes, Spear, Shed, DoorSalt, Coat, Trousers, Hat, Socks, Nails}), false},
// hard, night 5, dusk: 200 runs
{49, 1, 15, 38, 7, 3, 2, 2313, owning({Axe, Grate, Snowshoes, Spear, Shed, DoorSalt, Coat, Trousers, Hat, Socks, Nails}), false},
// insane, night 2, morning: 189 runs
{13, 0, 4, 10, 0, 0, 2, 272, owning({Grate, Snowshoes}), false},
// insane, night 2, dusk: 189 runs
{16, 5, 4, 12, 6, 0, 2, 272, owning({Grate, Snowshoes, Nails}), false},
// insane, night 3, morning: 189 runs
{72, 0, 12, 18, 5, 13, 1, 874, owning({Axe, Grate, Snowshoes, Shed, DoorSalt, Nails}), false},
// insane, night 3, dusk: 189 runs
{64, 7, 12, 20, 9, 13, 1, 874, owning({Axe, Grate, Snowshoes, Shed, DoorSalt, Nails}), false},
// insane, night 4, morning: 186 runs
{72, 0, 19, 23, 9, 9, 2, 1625, owning({Axe, Grate, Snowshoes, Spear, Shed, DoorSalt, Coat, Trousers, Hat, Socks, Nails}), true},
// insane, night 4, dusk: 186 runs
{65, 7, 19, 25, 13, 9, 2, 1625, owning({Axe, Grate, Snowshoes, Spear, Shed, DoorSalt, Coat, Trousers, Hat, Socks, Nails}), true},
// insane, night 5, morning: 186 runs
{27, 0, 15, 23, 15, 10, 3, 2313, owning({Axe, Grate, Snowshoes, Spear, Shed, DoorSalt, Coat, Trousers, Hat, Socks, Nails}), true},
// insane, night 5, dusk: 186 runs
{50, 1, 15, 24, 16, 11, 3, 2313, owning({Axe, Grate, Snowshoes, Spear, Shed, DoorSalt, Coat, Trousers, Hat, Socks, Nails}), true},
