import { expect, test } from 'vitest';
import { parseBand, parseBuilding, splitBand, splitBuildings } from './lists';

test.each([
  ['1号楼，2号楼', [{ name: '1号楼' }, { name: '2号楼' }]],
  ['梅园、桂园；', [{ name: '梅园' }, { name: '桂园' }]],
  ['1,2', [{ name: '1' }, { name: '2' }]],
  ['12，梅园', [{ id: '12', name: '梅园' }]],
  ['12\tLibrary, east wing', [{ id: '12', name: 'Library, east wing' }]],
  ['Parcel drop off', [{ name: 'Parcel drop off' }]],
])('the pasted line %s', (line, rows) => expect(splitBuildings(line)).toEqual(rows));

test('a name is never read as an instruction', () => {
  expect(parseBuilding({ name: 'Parcel drop off', enabled: 'on' })).toEqual({
    id: 'Parcel drop off',
    name: 'Parcel drop off',
    enabled: true,
  });
});

test('a list that is typed into one row is refused', () => {
  expect(() => parseBuilding({ name: '1号楼，2号楼' })).toThrow('several buildings');
});

test.each([
  ['22:00-06:00 50', { from: '22:00', until: '06:00', baseFeeFen: 5000 }],
  ['22:00\t6:00\t50.5', { from: '22:00', until: '6:00', baseFeeFen: 5050 }],
  ['22:00\t50', { from: '22:00', baseFeeFen: 5000 }],
  ['２２：００，５５元', { from: '22:00', baseFeeFen: 5500 }],
])('the pasted band %s', (line, band) => expect(splitBand(line).map(parseBand)).toEqual([band]));
