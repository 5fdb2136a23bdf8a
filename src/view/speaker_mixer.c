#include "view/speaker.h"

#include "base/random.h"
#include "files/remote.h"
#include "view/limiter.h"

#include <SDL.h>
#include <SDL_mixer.h>

/* Of their recorded level. With the music, this brings play to about -17 LUFS. */
#define EFFECTS_LEVEL 0.8
#define WIDEST_PAN 0.6

/* A browser mixes between frames, and its build gives it more. */
#ifndef BUFFER_FRAMES
#define BUFFER_FRAMES 512
#endif

enum {
    RATE = 44100,
    STEREO = 2,
    CHANNELS = 32,
    MOST_ALIKE = 3,
    VARIATIONS = 3,
    NOTES = 11,
    PITCHES = VARIATIONS + NOTES - 1,
    LONGEST_VARIED_BYTES = 1 << 21, /* each pitch is a copy */
    FADE_MILLISECONDS = 400
};

typedef struct {
    const char *source;          /* its Sound's name */
    Mix_Chunk *pitches[PITCHES]; /* the first is as recorded, or NULL if it could not be decoded */
} Clip;

struct Speaker {
    bool has_device;
    double effects_volume, music_volume;
    Limiter limiter; /* belongs to the audio thread while there is a device */
    Random random;
    Arena clip_arena;
    Clip *clips;
    int clip_count;

    const char *music_source;
    Arena music_arena; /* the mixer decodes as it plays, so the music keeps a copy of its bytes */
    Bytes music_bytes;
    Mix_Music *music;
};

bool speaker_is_connected(const Speaker *speaker) {
    return speaker && speaker->has_device;
}

static SDL_RWops *stream_of(Bytes bytes) {
    return SDL_RWFromConstMem(bytes.data, (int)bytes.size);
}

static bool is_audible(const Sound *sound) {
    return sound->is_late ? !remote_lacks(sound->name) : sound->bytes.size > 0;
}

static Bytes bytes_of(const Sound *sound, Arena *scratch) {
    Bytes bytes = sound->bytes;
    if (sound->is_late) disk_read(scratch, sound->name, &bytes);
    return bytes;
}

static void report_undecodable(const Sound *sound) {
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    diagnostics_warning(&diagnostics, (Place){.file = sound->name}, "cannot play this: %s", Mix_GetError());
    diagnostics_print(&diagnostics, stderr);
    arena_free(&arena);
}

static bool start_music(Speaker *speaker) {
    speaker->music = Mix_LoadMUS_RW(stream_of(speaker->music_bytes), SDL_TRUE);
    return speaker->music && Mix_PlayMusic(speaker->music, -1) == 0;
}

static void stop_music(Speaker *speaker) {
    if (!speaker->music) return;
    Mix_HaltMusic();
    Mix_FreeMusic(speaker->music);
    speaker->music = NULL;
}

/* The mix is made of floats, so a busy moment can pass full scale and still arrive here unclipped. */
static void limit_mix(void *limiter, Uint8 *mix, int byte_count) {
    limiter_run(limiter, (float *)mix, byte_count / (STEREO * (int)sizeof(float)));
}

static void disconnect(Speaker *speaker) {
    speaker_forget_sounds(speaker);
    stop_music(speaker);
    if (!speaker->has_device) return;
    Mix_SetPostMix(NULL, NULL);
    Mix_CloseAudio();
    speaker->has_device = false;
}

void speaker_connect(Speaker *speaker, bool is_lost) {
    if (!speaker || (speaker->has_device && !is_lost)) return;
    disconnect(speaker);
    speaker->has_device = Mix_OpenAudioDevice(RATE, AUDIO_F32SYS, STEREO, BUFFER_FRAMES, NULL, 0) == 0;
    if (!speaker->has_device) return;
    Mix_AllocateChannels(CHANNELS);
    speaker->limiter = limiter_make();
    Mix_SetPostMix(limit_mix, &speaker->limiter);
    speaker_set_volume(speaker, speaker->effects_volume, speaker->music_volume);
    if (speaker->music_bytes.size > 0) start_music(speaker);
}

Speaker *speaker_open(Arena *arena) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return NULL;
    Speaker *speaker = ARENA_NEW(arena, Speaker, 1);
    speaker->effects_volume = speaker->music_volume = 1;
    speaker_connect(speaker, false);
    return speaker;
}

void speaker_close(Speaker *speaker) {
    if (!speaker) return;
    disconnect(speaker);
    arena_free(&speaker->music_arena);
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

const char *speaker_try(Speaker *speaker, const Sound *sound) {
    if (!speaker_is_connected(speaker)) return NULL;
    Mix_Music *music = sound->is_music ? Mix_LoadMUS_RW(stream_of(sound->bytes), SDL_TRUE) : NULL;
    Mix_Chunk *effect = sound->is_music ? NULL : Mix_LoadWAV_RW(stream_of(sound->bytes), SDL_TRUE);
    const char *problem = music || effect ? NULL : Mix_GetError();
    Mix_FreeMusic(music);
    Mix_FreeChunk(effect);
    return problem;
}

/* The mixer cannot change a sound's pitch as it plays, so each pitch is resampled beforehand. */
static Mix_Chunk *repitched(Arena *arena, const Mix_Chunk *chunk, double ratio) {
    const float *in = (const float *)chunk->abuf;
    size_t in_frames = chunk->alen / (STEREO * sizeof *in);
    size_t frames = in_frames < 2 ? 0 : (size_t)((double)(in_frames - 1) / ratio);
    size_t samples = frames * STEREO;
    float *out = ARENA_NEW(arena, float, samples);
    for (size_t frame = 0; frame < frames; frame++) {
        double at = (double)frame * ratio;
        const float *before = &in[(size_t)at * STEREO];
        for (size_t side = 0; side < STEREO; side++)
            out[frame * STEREO + side] =
                (float)scalar_lerp(before[side], before[STEREO + side], at - floor(at));
    }
    return Mix_QuickLoad_RAW((Uint8 *)out, (Uint32)(samples * sizeof *out));
}

static Clip *clip_for(Speaker *speaker, const Sound *sound) {
    for (int i = 0; i < speaker->clip_count; i++)
        if (speaker->clips[i].source == sound->name) return &speaker->clips[i];
    Clip *clip = ARENA_APPEND(&speaker->clip_arena, speaker->clips, speaker->clip_count);
    clip->source = sound->name;
    Arena scratch = {0};
    clip->pitches[0] = Mix_LoadWAV_RW(stream_of(bytes_of(sound, &scratch)), SDL_TRUE);
    arena_free(&scratch);
    if (!clip->pitches[0]) report_undecodable(sound);
    return clip;
}

/* A pile of the same sound would drown the rest, so past a few the oldest gives up its channel. */
static int channel_for(int clip_number) {
    if (Mix_GroupCount(clip_number) >= MOST_ALIKE) {
        int idle = Mix_GroupAvailable(clip_number);
        return idle >= 0 ? idle : Mix_GroupOldest(clip_number);
    }
    int idle = Mix_GroupAvailable(-1);
    return idle >= 0 ? idle : Mix_GroupOldest(-1);
}

static void play_at_pitch(Speaker *speaker, const Sound *sound, double pan, int pitch) {
    /* As recorded, a little lower and higher, and then up the scale. */
    static const double ratios[PITCHES] = {1, 0.95,   1.06,   1.1225, 1.2599, 1.4983, 1.6818,
                                           2, 2.2449, 2.5198, 2.9966, 3.3636, 4};
    if (!speaker_is_connected(speaker) || !is_audible(sound)) return;
    Clip *clip = clip_for(speaker, sound);
    if (clip->pitches[0] && clip->pitches[0]->alen >= LONGEST_VARIED_BYTES) pitch = 0;
    int clip_number = (int)(clip - speaker->clips);
    int channel = channel_for(clip_number);
    if (!clip->pitches[0] || channel < 0) return;
    if (!clip->pitches[pitch])
        clip->pitches[pitch] = repitched(&speaker->clip_arena, clip->pitches[0], ratios[pitch]);

    double lean = WIDEST_PAN * scalar_clamp(pan, -1, 1);
    Mix_HaltChannel(channel);
    Mix_GroupChannel(channel, clip_number);
    Mix_SetPanning(channel, (Uint8)(254 * scalar_min(1 - lean, 1)), (Uint8)(254 * scalar_min(1 + lean, 1)));
    Mix_PlayChannel(channel, clip->pitches[pitch], 0);
}

void speaker_play(Speaker *speaker, const Sound *sound, double pan, bool varies) {
    if (speaker) play_at_pitch(speaker, sound, pan, varies ? random_below(&speaker->random, VARIATIONS) : 0);
}

void speaker_play_note(Speaker *speaker, const Sound *sound, double pan, int note) {
    play_at_pitch(speaker, sound, pan, note > 0 ? VARIATIONS - 1 + int_min(note, NOTES - 1) : 0);
}

void speaker_play_music(Speaker *speaker, const Sound *music) {
    if (music && !is_audible(music)) music = NULL;
    if (!speaker || (music && music->name == speaker->music_source)) return;
    speaker->music_source = music ? music->name : NULL;
    if (!music) {
        if (speaker->music && speaker->music_bytes.size > 0) Mix_FadeOutMusic(FADE_MILLISECONDS);
        speaker->music_bytes.size = 0;
        return;
    }
    Arena scratch = {0};
    Bytes bytes = bytes_of(music, &scratch);
    if (!bytes_are_same(bytes, speaker->music_bytes)) {
        stop_music(speaker);
        arena_free(&speaker->music_arena);
        speaker->music_bytes = (Bytes){
            memcpy(arena_alloc(&speaker->music_arena, bytes.size, 1), bytes.data, bytes.size), bytes.size};
        if (speaker->has_device && !start_music(speaker)) report_undecodable(music);
    }
    arena_free(&scratch);
}

void speaker_hold_music(Speaker *speaker, bool is_held) {
    if (!speaker_is_connected(speaker) || is_held == (bool)Mix_PausedMusic()) return;
    if (is_held)
        Mix_PauseMusic();
    else
        Mix_ResumeMusic();
}

void speaker_forget_sounds(Speaker *speaker) {
    if (!speaker) return;
    if (speaker->has_device) Mix_HaltChannel(-1);
    for (int i = 0; i < speaker->clip_count; i++)
        for (int pitch = 0; pitch < PITCHES; pitch++)
            Mix_FreeChunk(speaker->clips[i].pitches[pitch]);
    arena_free(&speaker->clip_arena);
    speaker->clips = NULL;
    speaker->clip_count = 0;
    speaker->music_source = NULL;
}

void speaker_set_volume(Speaker *speaker, double effects, double music) {
    if (!speaker) return;
    speaker->effects_volume = effects;
    speaker->music_volume = music;
    if (!speaker->has_device) return;
    Mix_Volume(-1, (int)(MIX_MAX_VOLUME * EFFECTS_LEVEL * effects));
    Mix_VolumeMusic((int)(MIX_MAX_VOLUME * music));
}
