import { dirname, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

const ROOT = fileURLToPath(new URL('../../', import.meta.url));

/** A class of the source, as the compiler sees it. */
export interface ClassFacts {
  readonly name: string;
  /** Below `src`. */
  readonly folder: string;
  /** The first sentence of its doc comment. */
  readonly summary: string;
  readonly base: string | undefined;
  readonly interfaces: readonly string[];
  /** The classes and interfaces that its fields hold, also in lists and records. */
  readonly holds: ReadonlySet<string>;
  /** The classes that its file calls `new` or a static method on. */
  readonly makes: ReadonlySet<string>;
}

/** Every class in `src`, by folder and then by name. */
export function readClasses(): ClassFacts[] {
  const { config } = ts.readConfigFile(`${ROOT}tsconfig.json`, ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(
    { ...config, include: ['src'] },
    ts.sys,
    ROOT,
  );
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();
  const isOurs = (node: ts.Node): boolean => fileNames.includes(node.getSourceFile().fileName);

  function collect(type: ts.Type, found: Set<string>, depth: number): void {
    const declaration = type.getSymbol()?.declarations?.[0];
    const parts = type.isUnion() ? type.types : checker.getTypeArguments(type as ts.TypeReference);
    for (const part of depth > 0 ? parts : []) collect(part, found, depth - 1);
    if (!declaration || !isOurs(declaration)) return;
    found.add(type.symbol.name);
    if (ts.isClassDeclaration(declaration) || depth === 0) return;
    for (const field of type.getProperties()) {
      collect(checker.getTypeOfSymbol(field), found, depth - 1);
    }
  }

  function factsOf(node: ts.ClassDeclaration): ClassFacts {
    const { symbol } = checker.getTypeAtLocation(node);
    const file = node.getSourceFile();
    const holds = new Set<string>();
    const parameters = node.members.find(ts.isConstructorDeclaration)?.parameters ?? [];
    const fields = [
      ...node.members.filter(ts.isPropertyDeclaration),
      ...parameters.filter((parameter) =>
        ts.isParameterPropertyDeclaration(parameter, parameter.parent),
      ),
    ];
    for (const field of fields) {
      collect(checker.getTypeAtLocation(field), holds, 3);
    }
    const named = (keyword: ts.SyntaxKind): string[] =>
      (node.heritageClauses ?? [])
        .filter(({ token }) => token === keyword)
        .flatMap(({ types }) => types.map(({ expression }) => expression.getText()));
    const comment = ts.displayPartsToString(symbol.getDocumentationComment(checker));
    return {
      name: symbol.name,
      folder: relative(`${ROOT}src`, dirname(file.fileName)).replaceAll('\\', '/'),
      summary: comment
        .replace(/\{@link (.*?)\s*\}/g, '$1')
        .replace(/\s+/g, ' ')
        .split(/(?<=\.) /)[0],
      base: named(ts.SyntaxKind.ExtendsKeyword).at(0),
      interfaces: named(ts.SyntaxKind.ImplementsKeyword),
      holds,
      makes: new Set(file.text.match(/(?<=new )\w+|\b[A-Z]\w+(?=\.\w+\()/g)),
    };
  }

  return program
    .getSourceFiles()
    .filter(isOurs)
    .flatMap(({ statements }) => statements.filter(ts.isClassDeclaration).map(factsOf))
    .sort((a, b) => a.folder.localeCompare(b.folder) || a.name.localeCompare(b.name));
}
