import type { Command } from 'commander';
import { evaluateCommand } from './evaluate.js';
import { modelsCommand } from './models.js';
import { predictCommand } from './predict.js';
import { trainCommand } from './train.js';

export function classifyCommands(): Command[] {
  return [evaluateCommand(), trainCommand(), predictCommand(), modelsCommand()];
}
