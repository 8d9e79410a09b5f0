# The page's module: firelight.js and firelight.wasm.

add_program(firelight src/firelight/main.cpp USES firelight_app engine_gl)
if(TARGET firelight)
    target_link_options(firelight PRIVATE
        -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0
        -sDYNAMIC_EXECUTION=0 # the site's content security policy forbids eval
        -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
        -sMALLOC=emmalloc -sSTACK_SIZE=1MB -sINITIAL_MEMORY=32MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=64MB
        -sEXPORTED_FUNCTIONS=_main,_malloc,_free
        -sEXPORTED_RUNTIME_METHODS=ccall,UTF8ToString,stringToNewUTF8,HEAPU8)
endif()
