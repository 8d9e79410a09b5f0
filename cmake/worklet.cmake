# The synthesiser as firelight-synth.wasm: a standalone module that the AudioWorklet instantiates.

add_program(firelight-synth "src/firelight/sound/worklet/*.cpp" USES firelight_sound)
if(TARGET firelight-synth)
    set_target_properties(firelight-synth PROPERTIES SUFFIX .wasm)
    target_link_options(firelight-synth PRIVATE
        --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0 -sASSERTIONS=0
        -sMALLOC=emmalloc -sSTACK_SIZE=128KB -sINITIAL_MEMORY=4MB)
endif()
