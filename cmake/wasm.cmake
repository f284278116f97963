add_link_options(-sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=8MB -sMODULARIZE -sEXPORT_ES6
                 -sDYNAMIC_EXECUTION=0)

# engine.mjs and engine.wasm: the façade for the page and for the JavaScript API.
add_executable(engine wasm/bindings.cpp)
target_link_libraries(engine PRIVATE nimlab_core embind)
target_link_options(engine PRIVATE --no-entry -sFILESYSTEM=0 -sENVIRONMENT=web,worker
                    -sINCOMING_MODULE_JS_API=instantiateWasm,locateFile)
set_target_properties(engine PROPERTIES SUFFIX .mjs)
