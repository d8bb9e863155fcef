#include "base/relay.h"

#include <pthread.h>

enum { SLOTS = 4, THREAD_STACK_SIZE = 8 << 20 };

typedef struct {
    Arena *arena;
    Piece piece;
} Slot;

typedef struct {
    PieceMaker *make;
    void *maker;
    Slot slots[SLOTS]; /* A ring. Those from `used` up to `made` are the user's, and the others the maker's. */

    pthread_mutex_t lock; /* Guards the rest. */
    pthread_cond_t changed;
    size_t made, used;
    bool stopped;
} Relay;

static Piece make_piece(Relay *relay, size_t index)
{
    Slot *slot = &relay->slots[index % SLOTS];
    slot->arena = slot->arena ? slot->arena : arena_new();
    slot->piece = relay->make(relay->maker, slot->arena);
    return slot->piece;
}

static bool use_piece(Relay *relay, size_t index, PieceUser *use, void *user, bool *is_last)
{
    const Slot *slot = &relay->slots[index % SLOTS];
    *is_last = slot->piece.is_last;
    bool done = use(user, slot->piece.contents);
    arena_reset(slot->arena);
    return done;
}

static void *make_the_rest(void *argument)
{
    Relay *relay = argument;
    Piece piece = relay->slots[0].piece;
    pthread_mutex_lock(&relay->lock);
    while (!piece.is_last && !relay->stopped) {
        size_t index = relay->made;
        if (index - relay->used >= (piece.is_heavy ? 1 : SLOTS)) {
            pthread_cond_wait(&relay->changed, &relay->lock);
            continue;
        }
        pthread_mutex_unlock(&relay->lock);
        piece = make_piece(relay, index);
        pthread_mutex_lock(&relay->lock);
        relay->made++;
        pthread_cond_signal(&relay->changed);
    }
    pthread_mutex_unlock(&relay->lock);
    return NULL;
}

static bool use_as_they_come(Relay *relay, PieceUser *use, void *user)
{
    bool done = true, is_last = false;
    pthread_mutex_lock(&relay->lock);
    while (done && !is_last) {
        size_t index = relay->used;
        if (index == relay->made) {
            pthread_cond_wait(&relay->changed, &relay->lock);
            continue;
        }
        pthread_mutex_unlock(&relay->lock);
        done = use_piece(relay, index, use, user, &is_last);
        pthread_mutex_lock(&relay->lock);
        relay->used++;
        relay->stopped = !done;
        pthread_cond_signal(&relay->changed);
    }
    pthread_mutex_unlock(&relay->lock);
    return done;
}

static bool take_turns(Relay *relay, PieceUser *use, void *user)
{
    for (bool is_last = false; use_piece(relay, 0, use, user, &is_last); make_piece(relay, 0))
        if (is_last)
            return true;
    return false;
}

static bool start_maker(Relay *relay, pthread_t *thread)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, THREAD_STACK_SIZE);
    bool started = pthread_create(thread, &attributes, make_the_rest, relay) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

bool relay_run(size_t threads, PieceMaker *make, void *maker, PieceUser *use, void *user)
{
    Relay relay = {.make = make,
                   .maker = maker,
                   .lock = PTHREAD_MUTEX_INITIALIZER,
                   .changed = PTHREAD_COND_INITIALIZER,
                   .made = 1};
    pthread_t thread;
    bool has_thread = !make_piece(&relay, 0).is_last && threads > 1 && start_maker(&relay, &thread);
    bool done = has_thread ? use_as_they_come(&relay, use, user) : take_turns(&relay, use, user);
    if (has_thread)
        pthread_join(thread, NULL);
    for (size_t i = 0; i < SLOTS; i++)
        arena_free(relay.slots[i].arena);
    return done;
}
