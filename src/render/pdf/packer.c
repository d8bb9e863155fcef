#include "render/pdf/packer.h"

#define ZLIB_CONST
#include <zlib.h>

enum { STEP_SIZE = 4096 };

struct Packer {
    z_stream zlib;
};

static void close_packer(void *packer)
{
    deflateEnd(&((Packer *)packer)->zlib);
}

Packer *packer_new(Arena *arena)
{
    Packer *packer = NEW(arena, Packer);
    memory_or_exit(deflateInit(&packer->zlib, Z_BEST_SPEED) == Z_OK ? packer : NULL);
    arena_defer(arena, close_packer, packer);
    return packer;
}

/* libharu drops a Filter entry from a stream that it does not pack itself, so this writes one after the rest. */
static HPDF_STATUS declare_packed(HPDF_Dict stream, HPDF_Stream file)
{
    (void)stream;
    return HPDF_Stream_WriteStr(file, "/Filter /FlateDecode\n");
}

void packer_fill(Packer *packer, HPDF_Dict stream, Bytes contents)
{
    z_stream *zlib = &packer->zlib;
    stream->write_fn = declare_packed;
    deflateReset(zlib);
    zlib->next_in = (const Bytef *)contents.data;
    zlib->avail_in = (uInt)contents.size;
    Bytef packed[STEP_SIZE];
    for (int status = Z_OK; status == Z_OK;) {
        zlib->next_out = packed;
        zlib->avail_out = sizeof packed;
        status = deflate(zlib, Z_FINISH);
        HPDF_Stream_Write(stream->stream, packed, (HPDF_UINT)sizeof packed - zlib->avail_out);
    }
    zlib->next_out = NULL;
}
