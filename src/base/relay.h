/* Work in two stages on two threads: one makes pieces, while the caller's own uses them in order. */
#ifndef BASE_RELAY_H
#define BASE_RELAY_H

#include "base/arena.h"

#include <stdbool.h>

typedef struct {
    void *contents;
    bool is_last;
    bool is_heavy; /* It takes so much memory that the next must wait until it is freed. */
} Piece;

/* `arena` is emptied once the piece is used. */
typedef Piece PieceMaker(void *maker, Arena *arena);
/* False stops the relay. */
typedef bool PieceUser(void *user, void *contents);

/* Returns whether all pieces were used. With one thread the stages take turns, and a lone piece starts no thread. */
bool relay_run(size_t threads, PieceMaker *make, void *maker, PieceUser *use, void *user);

#endif
