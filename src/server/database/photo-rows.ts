export interface PhotoTables {
  /** `bytes` is what it takes of the space. It is 0, and `data` is null, once the photo is withdrawn or expired. */
  photos: {
    id: string;
    player_id: string | null;
    bytes: number;
    expires_at: number;
    withdrawn: number;
    data: Uint8Array | null;
  };
}
