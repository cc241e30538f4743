import type { Command } from 'commander';
import { attributeCommand } from './attribute.js';
import { graphCommand } from './graph.js';
import { verifyCommand } from './verify.js';

export function authorshipCommands(): Command[] {
  return [graphCommand(), verifyCommand(), attributeCommand()];
}
