import { expect, test } from 'vitest';
import { batchesOf, declaredNames, mayCapture, openedNames } from '../../tools/scripts/batches.ts';

const unit = (file: string, text = '', flags = '-O2') => ({ file, text, flags });

test('names are found at the left margin only', () => {
  const text = [
    'namespace firelight::view {',
    'constexpr std::array<int, 2> kRows{1, 2};',
    'struct Pose {',
    '    int inner = 0;',
    '};',
    'enum class Side : int { Left };',
    '[[nodiscard]] engine::Vec tip_of(const Pose& pose) {',
    'void Frame::clear() {',
    'using enum Command;',
    'class Measure final : public Tool {',
    'TEST_CASE("a case") {',
  ];
  expect(declaredNames(text.join('\n'))).toEqual(['kRows', 'Pose', 'Side', 'tip_of', 'Measure']);
});

test('every file is in one batch, apart from those with its names or with other flags', () => {
  const units = [
    unit('a', 'int x = 1;'),
    unit('b', 'int x = 2;'),
    unit('c'),
    unit('d', '', '-Og'),
    unit('e'),
  ];
  expect(batchesOf(units, 2)).toEqual([['a', 'c'], ['b', 'e'], ['d']]);
});

test('a file leaves open its enums, namespaces and aliases, but not those inside a function', () => {
  const text = 'using enum Command;\nusing core::name_of;\nusing E = EventKind;\n    using enum Gear;';
  expect(openedNames(text)).toEqual(['using E = EventKind', 'using enum Command']);
});

test('a private name keeps a file from a later one that gets the same name from a header', () => {
  const earlier = 'namespace {\nconstexpr int kBone = 2;\n}  // namespace\nvoid draw_skull() {}';
  expect(mayCapture(earlier, 'int tone() { return kBone; }')).toBe(true);
  expect(mayCapture(earlier, 'void draw() { draw_skull(); }  // kBone')).toBe(false);
  const units = [unit('a', earlier), unit('b', 'int tone = kBone;'), unit('c')];
  expect(batchesOf(units, 3, mayCapture)).toEqual([['a', 'c'], ['b']]);
});
