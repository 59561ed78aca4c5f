// Stand-ins for parts of Emscripten's JavaScript library, which every first visit would download.
const standIns = {
  // No binding is overloaded or asynchronous. Embind's own invoker also keeps its arguments between
  // calls, and so frees the wrong ones when `onProgress` calls the same function.
  _embind_register_function__deps: [
    ...['$getWasmTableEntry', '$heap32VectorToArray', '$runDestructors', '$UTF8ToString'],
    '$whenDependentTypesAreResolved',
  ],
  _embind_register_function(name, count, typesAddress, _signature, invoker, target) {
    const invoke = getWasmTableEntry(invoker);
    whenDependentTypesAreResolved([], heap32VectorToArray(count, typesAddress), (types) => {
      Module[UTF8ToString(name)] = (...values) => {
        const destructors = [];
        const wired = [target];
        for (let place = 1; place < count; place++) {
          wired[place] = types[place].toWireType(destructors, values[place - 1]);
        }
        const result = invoke(...wired);
        runDestructors(destructors);
        return types[0].fromWireType(result);
      };
      return [];
    });
  },
  $exposePublicSymbol__deps: [],
  $exposePublicSymbol(name, value) {
    Module[name] = value;
  },

  // The package's types already see to it that no field is missing.
  _embind_finalize_value_object__deps: [
    '$structRegistrations',
    '$readPointer',
    '$whenDependentTypesAreResolved',
  ],
  _embind_finalize_value_object(type) {
    const { fields, rawConstructor, rawDestructor } = structRegistrations[type];
    whenDependentTypesAreResolved(
      [type],
      fields.map((field) => field.getterReturnType),
      (types) => [
        {
          fromWireType(address) {
            const object = {};
            fields.forEach(({ fieldName, getter, getterContext }, place) => {
              object[fieldName] = types[place].fromWireType(getter(getterContext, address));
            });
            rawDestructor(address);
            return object;
          },
          toWireType(destructors, object) {
            const address = rawConstructor();
            fields.forEach(({ fieldName, setter, setterContext }, place) => {
              setter(
                setterContext,
                address,
                types[place].toWireType(destructors, object[fieldName]),
              );
            });
            destructors.push(rawDestructor, address);
            return address;
          },
          argPackAdvance: 8,
          readValueFromPointer: readPointer,
        },
      ],
    );
  },

  $createNamedFunction: (_name, body) => body,

  // Types have no names in this build, and Embind would link in printf to show their addresses.
  $getTypeName__deps: [],
  $getTypeName: (type) => `${type}`,

  // Text crosses as its length and its bytes, through the encoder and decoder of the platform.
  _embind_register_std_string__deps: ['$registerType', '$readPointer', 'malloc', 'free'],
  _embind_register_std_string(type) {
    const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
    registerType(type, {
      fromWireType(address) {
        const length = HEAPU32[address >> 2];
        const text = length
          ? decoder.decode(HEAPU8.subarray(address + 4, address + 4 + length))
          : '';
        _free(address);
        return text;
      },
      toWireType(destructors, text) {
        const bytes = new TextEncoder().encode(text);
        const address = _malloc(4 + bytes.length);
        HEAPU32[address >> 2] = bytes.length;
        HEAPU8.set(bytes, address + 4);
        destructors.push(_free, address);
        return address;
      },
      argPackAdvance: 8,
      readValueFromPointer: readPointer,
    });
  },
  $readLatin1String__deps: ['$UTF8ToString'],
  $readLatin1String: (address) => UTF8ToString(address),

  // The minimal runtime would throw an empty string.
  _abort_js() {
    throw new Error('The solver aborted.');
  },
};

// The build also runs the bindings to write their types, with a library of its own.
if (!EMBIND_GEN_MODE) addToLibrary(standIns);
