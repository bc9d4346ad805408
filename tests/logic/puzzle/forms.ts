import type { Puzzle } from '../../../src/logic/puzzle/format';

/** One way in which solvers keep a game. */
export type Form = (puzzle: Puzzle) => string;

/** The fruit, each written as `pattern` with its X and Y filled in. */
const each = ({ fruit }: Puzzle, pattern: string, between = ', ') =>
  fruit.map(([x, y]) => pattern.replace('X', String(x)).replace('Y', String(y))).join(between);
const pairs = (puzzle: Puzzle) => each(puzzle, 'X,Y', ' ');
const letters = ({ moves }: Puzzle, pattern: string, between = ', ') =>
  [...moves].map((move) => pattern.replace('M', move)).join(between);
const wrapped = ({ moves }: Puzzle, between: string) => moves.match(/.{1,7}/g)?.join(between);
const plain: Form = (p) => `fruit\n${pairs(p)}\nmoves\n${p.moves}\n`;
const bare: Form = (p) => `${pairs(p)}\n${p.moves}\n`;

/** Forms that hold the two lists and nothing else. */
export const FORMS: Record<string, Form> = {
  'the puzzle': plain,
  'no headers': bare,
  'one line': (p) => `fruit ${pairs(p)} moves ${p.moves}`,
  'a pair a line': (p) => `${each(p, 'X, Y', '\r\n')}\r\n\r\n${letters(p, 'M', '\r\n')}`,
  CSV: (p) => `fruit,${each(p, '"X,Y"', ',')}\nmoves,${letters(p, 'M', ',')}`,
  'a sheet with semicolons': (p) => `fruit;\r\n${each(p, 'X;Y', '\r\n')}\r\nmoves;\r\n${p.moves};`,
  'a sheet with tabs': (p) =>
    `fruit\n${each(p, '"X"\t"Y"', '\n')}\nmoves\n${letters(p, 'M', '\t')}`,
  Markdown: (p) =>
    `## Fruit\n\n${each(p, '- X,Y', '\n')}\n\n---\n**Moves:**\n\`\`\`text\n${p.moves}\n\`\`\``,
  YAML: (p) => `---\nfruit:\n${each(p, '  - [X, Y]', '\n')}\nmoves: |\n  ${wrapped(p, '\n  ')}`,
  JSON: ({ fruit, moves }) => JSON.stringify({ fruit, moves: [...moves] }, null, 2),
  'JSON objects': ({ fruit, moves }) =>
    JSON.stringify({ dirs: moves, apples: fruit.map(([x, y]) => ({ x, y })) }),
  Python: (p) => `fruit_coords = [${each(p, '(X, Y)', ',\n    ')}]\nmoves = r"${p.moves}"`,
  'Python with short names': (p) => `r = [${each(p, '(X, Y)')}]\nd = [${letters(p, "'M'")}]`,
  'Python with types': (p) =>
    `f: list[tuple[int, int]] = deque([${each(p, 'Point(x=X, y=Y)')}])\n` +
    `DIRS: str = (\n  "${wrapped(p, '"\n  "')}"\n)`,
  'Python that adds to its lists': (p) =>
    `fruit = []\npath = ""\n${each(p, 'fruit.append((X, Y))', '\n')}\n` +
    `path += "${wrapped(p, '"\npath = path + "')}"`,
  'a file within Python': (p) => `data = r"""\n${plain(p)}"""`,
  JavaScript: (p) =>
    `const food = [${each(p, '{ x: X, y: Y }')}];\nlet d = '${wrapped(p, "' +\n  '")}';`,
  TypeScript: (p) =>
    `export const fruitList: [number, number][] = [${each(p, '[X, Y]')}];\n` +
    `export const dirs: Array<string> = [${letters(p, '"M"')}];`,
  Java: (p) =>
    `private static final int[][] FRUIT = new int[][]{${each(p, '{X, Y}')}};\n` +
    `String r = "${wrapped(p, '"\n  + "')}";`,
  'Java with points': (p) =>
    `List<Point> apples = new ArrayList<>(List.of(\n${each(p, 'new Point(X, Y)', ',\n')}));\n` +
    `char[] path = {${letters(p, "'M'")}};`,
  'C++': (p) =>
    `std::vector<std::pair<int, int>> fruit{${each(p, '{X,Y}')}};\n` +
    `const std::string moves = R"(${p.moves})";`,
  Rust: (p) =>
    `const FRUIT: [(i32, i32); ${p.fruit.length}] = [${each(p, '(X, Y)')}];\n` +
    `let dirs: &str = r#"${p.moves}"#;`,
  'Rust with structs': (p) =>
    `let mut f = vec![${each(p, 'Point { x: X, y: Y }')}];\nlet d = String::from("${p.moves}");`,
  Go: (p) => `fruit := [][2]int{${each(p, '{X, Y}')}}\nd := \`${p.moves}\``,
};

/** Ways to state a board, as a line above the game. */
export const SIZE_FORMS = [
  'size\nWxH',
  'size W by H',
  'Board size: W × H',
  'board_size = (W, H)',
  'WxH',
  '"size": [W, H],',
  '## Size\n\nW,H',
].map((form) => (width: number, height: number) => {
  const sides: Record<string, number> = { W: width, H: height };
  return form.replace(/(?<![A-Za-wyz])[WH](?![A-Za-wyz])/g, (side) => String(sides[side]));
});

/** Lines that cannot be part of a game, and so may stand above it. */
export const TITLES = [
  'Snakes on a spaceship, day 8',
  'Day 8, 2023',
  '8th December',
  '2023-03-09 12:30',
  '# Exported: 09.03.2023',
  "Bob's game (I'd say)",
  '第8天',
  'Lüge'.normalize('NFD'),
  '=====',
  '',
];

/** Lines that look like a part of a game, and are not. */
export const LOOKALIKES = [
  'Day 4, 12',
  'Score: 4,240',
  'Start: 0,0',
  'Written in R',
  '# 9,9',
  '// LL',
  '# fruit = [(1, 1), (2, 2)]',
  '// moves = "LLLLLLLLLL"',
  '/* 1,1\nUU */',
  '# size = 3',
  'size = 10 * 2',
  'width = 640',
  'N = 8',
  'snake = [(0, 0)]',
  'steps = {"U": (0, -1), "D": (0, 1)}',
  'if step == "U": y -= 1',
];

/** What editors do to a whole file. */
export const SAVINGS: ((text: string) => string)[] = [
  (text) => text,
  (text) => `\uFEFF${text.replace(/\r?\n/g, '\r\n')}`,
  (text) => text.replace(/\r?\n/g, '\r'),
  (text) => text.replaceAll(' ', '\u00A0'),
];
