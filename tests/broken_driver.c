/* Put before the real OpenGL with LD_PRELOAD, it fails as real drivers do: without a word.
   DRIVER_FAULT says how, and may be changed while the program runs. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { DEPTH_BIT = 0x100, MOST_PIXELS = 500 * 400, QUEUE_US = 400000 };

static int has_fault(const char *name) {
    const char *fault = getenv("DRIVER_FAULT");
    return fault && !strcmp(fault, name);
}

static void *real(const char *name) {
    void *(*look_up)(const char *) = dlsym(dlopen("libGL.so.1", RTLD_NOW), "glXGetProcAddressARB");
    return look_up(name);
}

/* storage: it never has memory for smooth edges. memory: it has only enough for a small window. */
static void store(unsigned target, int samples, unsigned format, int width, int height) {
    typeof(store) *next = real("glRenderbufferStorageMultisample");
    if (!has_fault("storage") && !(has_fault("memory") && width * height > MOST_PIXELS))
        next(target, samples, format, width, height);
}

/* blit: it refuses any copy that has depths in it. depths: it copies only the colours. */
static void blit(int a, int b, int c, int d, int e, int f, int g, int h, unsigned what, unsigned how) {
    typeof(blit) *next = real("glBlitFramebuffer");
    if (!(has_fault("blit") && (what & DEPTH_BIT)))
        next(a, b, c, d, e, f, g, h, has_fault("depths") ? what & ~DEPTH_BIT : what, how);
}

/* meshes: it draws none. */
static void draw(unsigned kind, unsigned first, unsigned last, int count, unsigned type, void *at) {
    typeof(draw) *next = real("glDrawRangeElements");
    if (!has_fault("meshes"))
        next(kind, first, last, count, type, at);
}

/* queue: it is a slow card, which is found out only by whoever waits for a pixel. */
void glReadPixels(int x, int y, int width, int height, unsigned format, unsigned type, void *to) {
    typeof(glReadPixels) *next = real("glReadPixels");
    if (has_fault("queue"))
        usleep(QUEUE_US);
    next(x, y, width, height, format, type, to);
}

void *glXGetProcAddressARB(const char *name) {
    if (!strcmp(name, "glRenderbufferStorageMultisample")) return store;
    if (!strcmp(name, "glRenderbufferStorageMultisampleEXT")) return store;
    if (!strcmp(name, "glBlitFramebuffer") || !strcmp(name, "glBlitFramebufferEXT")) return blit;
    if (!strcmp(name, "glDrawRangeElements")) return draw;
    return real(name);
}

void *glXGetProcAddress(const char *name) {
    return glXGetProcAddressARB(name);
}
