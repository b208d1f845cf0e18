import { compileWords } from './compile.ts';

compileWords();
