//! Run-time detection of the processor's instruction sets, and dispatch of kernels to them.

#[cfg(target_arch = "aarch64")]
use super::neon;
#[cfg(not(target_arch = "wasm32"))]
use super::portable;
#[cfg(all(target_arch = "wasm32", feature = "relaxed-simd"))]
use super::relaxed;
#[cfg(all(target_arch = "wasm32", not(feature = "relaxed-simd")))]
use super::simd128;
#[cfg(target_arch = "x86_64")]
use super::x86;
use super::{Int8DotProduct, TileLayout};
use crate::kernels::{Kernel, MatrixView};

/// A SIMD instruction set that this processor is known to support. All sets give bit-identical results.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct InstructionSet(Isa);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Isa {
    #[cfg(target_arch = "x86_64")]
    Avx512Vnni,
    #[cfg(target_arch = "x86_64")]
    AvxVnni,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "aarch64")]
    NeonDot,
    #[cfg(all(target_arch = "wasm32", feature = "relaxed-simd"))]
    RelaxedSplitSums,
    #[cfg(all(target_arch = "wasm32", feature = "relaxed-simd"))]
    Relaxed,
    #[cfg(all(target_arch = "wasm32", not(feature = "relaxed-simd")))]
    Simd128,
    #[cfg(not(target_arch = "wasm32"))]
    Portable,
}

impl InstructionSet {
    /// Returns the instruction sets that this processor supports, fastest first. There is at least one.
    pub fn detect_available() -> Vec<Self> {
        #[cfg(target_arch = "x86_64")]
        let has_avx2 = is_x86_feature_detected!("avx2");
        let candidates = [
            #[cfg(target_arch = "x86_64")]
            (Isa::Avx512Vnni, is_x86_feature_detected!("avx512vnni") && is_x86_feature_detected!("avx512bw")),
            #[cfg(target_arch = "x86_64")]
            (Isa::AvxVnni, has_avx2 && is_x86_feature_detected!("avxvnni")),
            #[cfg(target_arch = "x86_64")]
            (Isa::Avx2, has_avx2),
            #[cfg(target_arch = "aarch64")]
            (Isa::NeonDot, std::arch::is_aarch64_feature_detected!("dotprod")),
            #[cfg(all(target_arch = "wasm32", feature = "relaxed-simd"))]
            (Isa::RelaxedSplitSums, relaxed::has_i16_intermediate_sums()),
            #[cfg(all(target_arch = "wasm32", feature = "relaxed-simd"))]
            (Isa::Relaxed, true),
            #[cfg(all(target_arch = "wasm32", not(feature = "relaxed-simd")))]
            (Isa::Simd128, true),
            #[cfg(not(target_arch = "wasm32"))]
            (Isa::Portable, true),
        ];
        candidates.into_iter().filter_map(|(isa, is_supported)| is_supported.then_some(Self(isa))).collect()
    }

    pub fn detect_fastest() -> Self {
        Self::detect_available()[0]
    }

    pub(crate) fn tile_layout(self) -> TileLayout {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Isa::Avx512Vnni => x86::Avx512Vnni::LAYOUT,
            #[cfg(target_arch = "x86_64")]
            Isa::AvxVnni => x86::Avx2::<true>::LAYOUT,
            #[cfg(target_arch = "x86_64")]
            Isa::Avx2 => x86::Avx2::<false>::LAYOUT,
            #[cfg(target_arch = "aarch64")]
            Isa::NeonDot => neon::NeonDot::LAYOUT,
            #[cfg(all(target_arch = "wasm32", feature = "relaxed-simd"))]
            Isa::RelaxedSplitSums => relaxed::Relaxed::<true>::LAYOUT,
            #[cfg(all(target_arch = "wasm32", feature = "relaxed-simd"))]
            Isa::Relaxed => relaxed::Relaxed::<false>::LAYOUT,
            #[cfg(all(target_arch = "wasm32", not(feature = "relaxed-simd")))]
            Isa::Simd128 => simd128::Simd128::LAYOUT,
            #[cfg(not(target_arch = "wasm32"))]
            Isa::Portable => portable::Portable::LAYOUT,
        }
    }

    /// Runs `kernel`, compiled for this instruction set.
    pub(crate) fn run_kernel<K: Kernel>(self, kernel: &K, inputs: &[MatrixView], output: &mut [f32]) {
        // SAFETY: only `detect_available` constructs an `InstructionSet`, and only for features that it detected.
        // A wasm module does not load at all unless the runtime supports its instructions.
        unsafe {
            match self.0 {
                #[cfg(target_arch = "x86_64")]
                Isa::Avx512Vnni => x86::run_with_avx512_vnni(kernel, inputs, output),
                #[cfg(target_arch = "x86_64")]
                Isa::AvxVnni => x86::run_with_avx_vnni(kernel, inputs, output),
                #[cfg(target_arch = "x86_64")]
                Isa::Avx2 => x86::run_with_avx2(kernel, inputs, output),
                #[cfg(target_arch = "aarch64")]
                Isa::NeonDot => neon::run_with_neon_dot(kernel, inputs, output),
                #[cfg(all(target_arch = "wasm32", feature = "relaxed-simd"))]
                Isa::RelaxedSplitSums => relaxed::run_with_relaxed_split_sums(kernel, inputs, output),
                #[cfg(all(target_arch = "wasm32", feature = "relaxed-simd"))]
                Isa::Relaxed => relaxed::run_with_relaxed(kernel, inputs, output),
                #[cfg(all(target_arch = "wasm32", not(feature = "relaxed-simd")))]
                Isa::Simd128 => simd128::run_with_simd128(kernel, inputs, output),
                #[cfg(not(target_arch = "wasm32"))]
                Isa::Portable => kernel.run::<portable::Portable>(inputs, output),
            }
        }
    }
}
