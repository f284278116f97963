set(module_options -sMODULARIZE -sEXPORT_ES6 -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB
    -sSTACK_SIZE=8MB -sINCOMING_MODULE_JS_API=instantiateWasm,locateFile)
# Below the data, a stack that overflows traps. Above it, it would overwrite the data without a word.
list(APPEND module_options -Wl,--stack-first)

# engine.mjs and engine.wasm: the façade, for the page and the JavaScript API.
add_executable(engine wasm/bindings.cpp)
target_link_libraries(engine PRIVATE nimlab_core embind)
target_link_options(engine PRIVATE ${module_options} --no-entry -sFILESYSTEM=0 -sENVIRONMENT=web,worker)
set_target_properties(engine PROPERTIES SUFFIX .mjs)
# engine.wasm.xz is what the page carries: it is nearly a quarter smaller than with gzip.
add_custom_command(TARGET engine POST_BUILD VERBATIM
  COMMAND ${CMAKE_COMMAND} -DINPUT=engine.wasm -P ${PROJECT_SOURCE_DIR}/cmake/pack.cmake)

# nimlab.mjs and nimlab.wasm: the command line, which js/command-line.ts runs. No browser waits for it, so
# its link skips the slow shrinking.
target_link_options(nimlab PRIVATE ${module_options} -O1 -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME
                    -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=callMain,FS -sEXPORTED_FUNCTIONS=_main,_raise)
set_target_properties(nimlab PROPERTIES SUFFIX .mjs)
