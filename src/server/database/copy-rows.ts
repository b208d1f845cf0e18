/** Nothing here is readable, or names a player. Tokens and invites are kept as hashes. */
export interface CopyTables {
  /** `bytes` is the space set aside for it. An erased one keeps its row, so that no device starts it again. */
  copies: { id: string; invite_hash: string; salt: string; bytes: number; used_at: number; erased: number };
  /** A dropped one keeps its row, so that it can be told. */
  copy_devices: { id: string; hash: string; copy_id: string; label: string; seen_at: number; dropped: number };
  copy_parts: { copy_id: string; id: string; tag: string; bytes: number; data: Uint8Array };
}
