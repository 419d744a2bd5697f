"""Maps, shaders, fonts, translations, and the code that makes meshes, textures and sounds."""
