// Neither package ships types.
declare module "jsfxr";
declare module "zzfx";
